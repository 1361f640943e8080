import type { Entry, EventOf, LogEvent } from '../../shared/log'
import { DAY } from '../rules/notation/duration'
import { fallsIn, isRevival } from '../views/fates'
import { firstPlayed } from './edition'

/** Entries that a story tells as one: several clock moves, several clicks of a meter, or any other entry alone. */
export type Run = [Entry, ...Entry[]]

/** A fight, or a stretch of one day between fights, or what was noted before the session began. */
export interface Scene {
  kind: 'preparation' | 'day' | 'fight'
  at: number
  runs: Run[]
}

export const dayOf = (at: number): number => Math.floor(at / DAY) + 1

/** Whether an entry is in another scene than the one before it. The log screen groups by this too. */
export function startsScene(entry: Entry, before: Entry): boolean {
  if (entry.beat === 'fightStart' || before.beat === 'fightEnd') return true
  if (entry.round || before.round) return !entry.round || !before.round
  return dayOf(entry.at) !== dayOf(before.at)
}

const isMove = (event: LogEvent) => event.type === 'change' && typeof event.to === 'number' && !event.fells

/** All that it does is move one character's numbers. */
export function isMeterMove({ kind, outcome, spell, item, events }: Entry): boolean {
  if ((kind !== 'action' && kind !== 'override') || outcome || spell || item) return false
  return events.length > 0 && events.every((event) => isMove(event) && event.whoId === events[0]?.whoId)
}

function continues(entry: Entry, before: Entry): boolean {
  if (entry.billing || before.billing || entry.secret !== before.secret) return false
  if (entry.beat === 'wait') return before.beat === 'wait' && !entry.round === !before.round
  const isSameMeter = entry.events[0]?.whoId === before.events[0]?.whoId && entry.round === before.round
  return isSameMeter && isMeterMove(entry) && isMeterMove(before)
}

const changesFate = ({ events }: Entry) => fallsIn(events).length > 0 || events.some(isRevival)

const isTeaching = (event: LogEvent) => event.type === 'change' && event.ref?.[1].startsWith('knows:')

export const renamesIn = ({ events }: Entry): EventOf<'change'>[] =>
  events.filter((event) => event.type === 'change').filter(({ ref }) => ref?.[1] === 'name')

/** Filling in sheets and lists, as against what happens to the people on them. */
function isSetUp(entry: Entry, inPlay: boolean): boolean {
  const { kind, beat, events } = entry
  if (kind === 'setup' || kind === 'session') return true
  if (entry.billing === 'starred' || changesFate(entry)) return false
  if (kind === 'party') return !inPlay || (events.length > 0 && events.every(isTeaching))
  if (kind === 'override') return !inPlay || !events.some((event) => event.type === 'change' && event.befalls)
  return beat === 'disclosure'
}

/** A session's story in outline: its entries without the set-up, merged into runs and grouped into scenes. */
export function scenesOf(entries: Entry[]): Scene[] {
  const start = entries.findIndex(({ beat }) => beat === 'sessionStart')
  const opening = firstPlayed(entries)
  const scenes: Scene[] = []
  const named = new Set<string | undefined>()
  let inPlay = false
  for (const [place, entry] of entries.entries()) {
    inPlay ||= entry === opening
    // A new name matters once the story has used the old one.
    if (isSetUp(entry, inPlay) && !renamesIn(entry).some(({ whoId }) => named.has(whoId))) continue
    for (const { whoId } of [entry, ...entry.events]) named.add(whoId)
    const scene = scenes.at(-1)
    const run = scene?.runs.at(-1)
    const before = run?.at(-1)
    const kind = place < start ? 'preparation' : entry.round ? 'fight' : 'day'
    if (!scene || !run || !before || scene.kind !== kind) scenes.push({ kind, at: entry.at, runs: [[entry]] })
    else if (continues(entry, before)) run.push(entry)
    else if (startsScene(entry, run[0])) scenes.push({ kind, at: entry.at, runs: [[entry]] })
    else scene.runs.push([entry])
  }
  return scenes
}

export const roundsOf = ({ runs }: Scene): number => runs.at(-1)?.at(-1)?.round ?? 0
