import type { EventOf } from '../../../shared/log'
import { GM } from '../engine/asking'
import { say, type Subject } from '../engine/phrase'
import { orRefuse, type Play, type Procedure } from '../engine/play'
import { concerning } from '../engine/recording'
import { drawFrom } from '../magic/drawing'
import { roundSeconds } from '../model/house-rules'
import { lookUp, type Effect } from '../model/state'
import { longest, parseSpan } from '../notation/duration'
import { hasDice } from '../notation/formula'
import { rollSeconds } from '../party/rolling'
import type { Due } from './due'
import { recordEffect } from './effects'

/** One entry tells of this many comings round, each at its own time, and counts the rest. */
const MOST_TOLD = 6

type Recurrence = NonNullable<Effect['recurs']>

export function* nextTime(play: Play, timer: Subject, every: string): Procedure<number> {
  const roll = { topic: 'interval', who: GM, label: say`Time until ${timer} comes round`, secret: true }
  return play.state.clock + Math.max(1, yield* rollSeconds(play, orRefuse(parseSpan(every)), roll))
}

const comingsOf = (play: Play, { id }: Effect) =>
  play.events.filter(
    (event): event is EventOf<'effect'> => event.type === 'effect' && event.change === 'recurs' && event.id === id,
  )

/** One that needs no one is settled in a single step for the rest of a long stretch. */
function quietDue(play: Play, effect: Effect, recurs: Recurrence, interval: number, until: number): Due {
  const told = comingsOf(play, effect)
  const counting = told.length > MOST_TOLD ? told.at(-1) : undefined
  const more = counting ? Math.max(0, Math.floor((until - recurs.next) / interval)) : 0
  const at = recurs.next + more * interval
  function settle(): void {
    if (counting) Object.assign(counting, { at, times: (counting.times ?? 1) + more + 1 })
    else recordEffect(play, effect, 'recurs')
    Object.assign(recurs, { from: at, next: at + interval })
  }
  return { at, settle }
}

/** `until` is the latest that it could come round in this stretch. */
export function recurrenceDue(play: Play, effect: Effect, recurs: Recurrence, until: number): Due {
  const table = lookUp(play.before.tables, recurs.table)
  const span = table || effect.alarm ? undefined : orRefuse(parseSpan(recurs.every))
  if (span?.every(({ amount }) => !hasDice(amount)))
    return quietDue(play, effect, recurs, longest(span, roundSeconds(play)), until)

  function* comeRound(): Procedure<string> {
    const first = play.events.length
    const drawn = table ? yield* concerning(play, effect.id, drawFrom(play, table)) : ''
    const next = yield* nextTime(play, effect, recurs.every)
    const rolls = play.events.splice(first)
    recordEffect(play, effect, 'recurs')
    // What a timer's table gives is for the GM to tell.
    play.events.push(...rolls.map((event) => ({ ...event, secret: true as const })))
    Object.assign(recurs, { from: play.state.clock, next })
    return effect.alarm ? `${effect.name} comes round${drawn && `: ${drawn}`}.` : ''
  }
  return { at: recurs.next, ask: comeRound }
}
