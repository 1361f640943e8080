import type { Entry } from '../../shared/log'
import type { Session, State } from '../rules/model/state'
import { twoDigits } from '../rules/notation/duration'
import { Log } from '../store/log'
import { paced } from './pace'

/** Undone and struck entries stay out of every total. */
export const counts = (entry: Entry): boolean => !entry.undone && !entry.struck

/** The numbers of each session's entries, for the sessions from `first` to `last`, in order. */
export async function placesBySession(
  log: Log,
  first = 1,
  last = Infinity,
): Promise<[session: number, places: number[]][]> {
  const places = new Map<number, number[]>()
  await paced(Array.from({ length: log.length }).keys(), (n) => {
    const session = log.sessionAt(n)
    if (session < first || session > last) return
    if (!places.get(session)?.push(n)) places.set(session, [n])
  })
  return [...places].toSorted(([a], [b]) => a - b)
}

async function entriesAt(log: Log, places: number[]): Promise<Entry[]> {
  const entries: Entry[] = []
  await paced(places, (n) => entries.push(log.at(n) as Entry))
  return entries
}

export const entriesAfter = (log: Log, n: number): Promise<Entry[]> =>
  entriesAt(
    log,
    Array.from({ length: log.length - n - 1 }, (_, index) => n + 1 + index),
  )

/** A session that has had only preparation so far has no record yet. */
export const sessionOf = (state: State, number: number, date = ''): Session =>
  state.sessions[number - 1] ?? { number, title: '', date, open: false }

/** The day at the table, in its own time zone: `2031-03-08`. */
export function localDay(iso: string): string {
  const date = new Date(iso)
  return Number.isNaN(date.getTime())
    ? ''
    : `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`
}
