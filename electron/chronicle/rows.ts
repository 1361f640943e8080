import type { LogRow } from '../../shared/ipc/log'
import type { Entry } from '../../shared/log'
import type { World } from '../rules/engine/play'
import { calendarOf } from '../rules/model/house-rules'
import { formatDay, formatTime } from '../rules/notation/calendar'
import { DAY } from '../rules/notation/duration'
import { wordEntry } from '../views/wording'
import { startsScene } from './scenes'
import { isWithheld } from './search'

/** An entry as the log screen lists it, newest first. `above` is the one listed before it, and so the later. */
export function rowOf(world: World, entry: Entry, above: Entry | undefined): LogRow {
  const { at, round, session, billing } = entry
  const calendar = calendarOf(world)
  const day = formatDay(at, calendar)
  // A search may have left out the entries between two fights, but rounds only count up within one.
  const isAnotherFight = (later: Entry) => (later.round ?? 0) < (round ?? 0) || (!!round && later.at - at > DAY)
  const heads = !above || above.session !== session || startsScene(above, entry) || isAnotherFight(above)
  const group = round ? { title: 'A fight', detail: day } : { title: day, detail: `Session ${session}` }
  return {
    ...wordEntry(entry, calendar),
    withheld: isWithheld(world.state, entry),
    billing,
    day,
    when: round ? `Round ${round}` : formatTime(at),
    ...(heads && { group }),
  }
}
