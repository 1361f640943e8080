import type { Entry } from '../../shared/log'
import { runningSession } from '../rules/campaign/sessions'
import type { World } from '../rules/engine/play'
import type { Log } from '../store/log'
import { firstPlayed, isTold, readerOf } from './edition'
import { recapOf } from './recap'
import { sessionOf } from './sessions'

/** It is worked out as a command is answered, so it looks back no further than many long evenings. */
const MOST_ENTRIES = 3_000

/**
 * The players' recap of the last session played, from the start of the next until the first roll that they see.
 * At any other time it is `null`.
 */
export function previously(world: World, log: Log): string[] | null {
  const running = runningSession(world.state)
  if (!running || running.number === 1) return null
  const reader = readerOf(world, 'players')
  const sessions = new Map<number, Entry[]>()
  const entriesOf = (number: number) => sessions.get(number)?.toReversed() ?? []
  let wanted = running.number - 1
  for (let n = log.length - 1; n >= Math.max(0, log.length - MOST_ENTRIES); n--) {
    const whole = log.at(n) as Entry
    const entry = isTold(whole) ? reader.entry(whole) : undefined
    if (!entry) continue
    if (entry.session === running.number && entry.events.some(({ type }) => type === 'roll')) return null
    // A session can be given its title after the next one's preparation has begun.
    if (entry.session < wanted && entry.kind !== 'session') {
      if (firstPlayed(entriesOf(wanted))) break
      wanted = entry.session
    }
    if (!sessions.get(entry.session)?.push(entry)) sessions.set(entry.session, [entry])
  }
  if (!firstPlayed(entriesOf(wanted))) return null
  const { paragraphs } = recapOf(reader.session(sessionOf(world.state, wanted)), entriesOf(wanted), reader)
  return paragraphs.length > 0 ? paragraphs : null
}
