import type { Edition, Entry } from '../../shared/log'
import { isPlayKind } from '../rules/campaign/sessions'
import { standingNow } from '../rules/campaign/standing'
import type { World } from '../rules/engine/play'
import { calendarOf } from '../rules/model/house-rules'
import type { Session } from '../rules/model/state'
import type { Calendar } from '../rules/notation/calendar'
import type { Log } from '../store/log'
import { playersKnowledge, type PlayersKnowledge } from '../views/players'
import { paced } from './pace'
import { counts, placesBySession, sessionOf } from './sessions'

/** The campaign as one edition's reader may know it. Everything that is written for them is made from this. */
export interface Reader extends Omit<PlayersKnowledge, 'screen'> {
  calendar: Calendar
  /** The keys of the numbers that damage falls on. */
  vital: Set<string>
  /** The entry that ending the session would log, if it is the latest. */
  closing(session: number): Entry | undefined
}

export function readerOf(world: World, edition: Edition): Reader {
  const { state, games } = world
  const { entry, session } =
    edition === 'players' ? playersKnowledge(world) : { entry: (all: Entry) => all, session: (all: Session) => all }
  const pools = games.flatMap((game) => game.pools)
  return {
    entry,
    session,
    calendar: calendarOf(world),
    vital: new Set(['hp', ...pools.filter(({ vital }) => vital).map(({ key }) => key)]),
    closing(number) {
      if (number !== state.sessions.length) return undefined
      const place = { n: 0, session: number, at: state.clock, date: '' }
      return entry({ ...place, kind: 'session', title: '', events: standingNow(world) })
    },
  }
}

/** A corrected entry and its correction are both left out of a story. */
export const isTold = (entry: Entry): boolean => counts(entry) && entry.corrects === undefined

/** Finds the entry with which play began. A note or a secret is play only once the session has been started. */
export function firstPlayed(entries: Iterable<Entry>): Entry | undefined {
  let started = false
  for (const entry of entries) {
    if (!counts(entry)) continue
    started ||= entry.beat === 'sessionStart'
    if (isPlayKind(entry.kind) ? started || !entry.secret : started && entry.kind === 'note') return entry
  }
  return undefined
}

/** A session in which the reader may see something. */
export interface KnownSession {
  session: Session
  places: number[]
  played: boolean
}

function* entriesFor(reader: Reader, log: Log, places: number[]): Generator<Entry> {
  for (const n of places) {
    const entry = reader.entry(log.at(n) as Entry)
    if (entry) yield entry
  }
}

/** It is dated by what the reader sees of it, so that its date tells nothing of what is hidden. */
function knownSession(world: World, reader: Reader, log: Log, number: number, places: number[]) {
  const [first] = entriesFor(reader, log, places)
  if (!first) return undefined
  const played = firstPlayed(entriesFor(reader, log, places))
  const session = { ...reader.session(sessionOf(world.state, number)), date: (played ?? first).date }
  return { session, places, played: played !== undefined }
}

export async function knownSessions(world: World, reader: Reader, log: Log, first: number, last: number) {
  const known: KnownSession[] = []
  await paced(await placesBySession(log, first, last), ([number, places]) => {
    const session = knownSession(world, reader, log, number, places)
    if (session) known.push(session)
  })
  return known
}

/** The last session that was played, or failing that the last that holds anything. */
export async function lastPlayed(world: World, reader: Reader, log: Log): Promise<number | undefined> {
  let prepared: number | undefined
  for (const [number, places] of (await placesBySession(log)).toReversed()) {
    const known = knownSession(world, reader, log, number, places)
    if (known?.played) return number
    if (known) prepared ??= number
  }
  return prepared
}

/** A story does not pass over damage in silence. One note stands for each stretch of it. */
function gapAfter(before: Entry | undefined, damaged: Entry): Entry {
  const title = 'Some entries here are damaged in the campaign file, and cannot be read.'
  return { ...damaged, kind: 'note', title, at: before?.at ?? 0, round: before?.round, struck: undefined }
}

/** A session's entries as the reader may see them: all of them, and those that its story is made from. */
export async function readSession(reader: Reader, log: Log, places: number[], onPause?: (read: number) => void) {
  const [entries, told]: [Entry[], Entry[]] = [[], []]
  function read(n: number): void {
    const whole = log.at(n) as Entry
    const entry = reader.entry(whole)
    if (entry) entries.push(entry)
    if (entry && isTold(whole)) told.push(entry)
    if (entry?.beat === 'damaged' && told.at(-1)?.beat !== 'damaged') told.push(gapAfter(told.at(-1), entry))
  }
  await paced(places, read, onPause)
  return { entries, told }
}
