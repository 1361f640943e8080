import type { Option } from '../../../shared/fields'
import { choose, optionOf } from '../engine/asking'
import { PreviewEnds, take, type Play, type Procedure } from '../engine/play'
import { note } from '../engine/recording'
import { countRounds } from '../fight/order'
import { clockOf } from '../model/house-rules'
import { allEffects, everyone } from '../model/sheet'
import type { Character, Effect } from '../model/state'
import { MINUTE } from '../notation/duration'
import { refill } from '../party/changes'
import type { Due } from './due'
import { isPausedStudy, tickVictim, upcoming } from './dues'
import { fallAsleep, nextDay } from './sleep'

const STOP: Option = { id: 'stop', label: 'Stop the clock here' }
const CARRY_ON: Option = { id: 'continue', label: 'Carry on' }

/** One command logs no more than this, so that a timer which comes round every few seconds cannot hold up the console. */
const MOST_EVENTS = 3_000

/**
 * Runs a step with "stop the clock here" among the answers to its questions, and says whether the clock may go on.
 * A stop at the first question leaves the step for later, if it `canWait`; otherwise the step is finished first.
 */
export function* stoppably(play: Play, step: Procedure, canWait = true): Procedure<boolean> {
  let goOn = true
  let untouched = canWait
  for (let next = step.next(); !next.done;) {
    const request = next.value
    if (!goOn || !('prompt' in request) || request.kind === 'several' || request.kind === 'numbers') {
      next = step.next(yield request)
      continue
    }
    const details = [clockOf(play), ...(request.details ?? [])]
    const answer = yield { ...request, details, options: [...request.options, STOP] }
    goOn = optionOf(answer) !== STOP.id
    if (!goOn && untouched) return false
    untouched = false
    if (goOn) next = step.next(answer)
  }
  return goOn
}

function moveTo(play: Play, time: number): void {
  const elapsed = time - play.state.clock
  if (elapsed <= 0) return
  for (const effect of allEffects(play)) {
    const { tick } = effect
    if (typeof effect.ends === 'number' && isPausedStudy(play, effect)) effect.ends += elapsed
    if (tick && tick.next <= time && !tickVictim(play, effect))
      tick.next += (Math.floor((time - tick.next) / tick.every) + 1) * tick.every
  }
  const isNewDay = time >= nextDay(play)
  play.state.clock = time
  if (isNewDay) refill(play, everyone(play), 'day')
  countRounds(play)
}

/** Settles what the games have left hanging. A command calls it once, before it moves the clock. */
export function* beforeTimeMoves(play: Play): Procedure<boolean> {
  for (const game of play.games) if (!(yield* stoppably(play, take(game.beforeTimeMoves?.(play))))) return false
  return true
}

export interface Stretch {
  /** They go back to sleep whenever they can. */
  sleepers?: Character[]
  /** The command has more time to spend after this, so an alarm at the very end is still worth a stop. */
  moreToCome?: boolean
}

/** Moves the clock, settling all that falls due in time order. Returns false if it was stopped. */
export function* advance(play: Play, seconds: number, { sleepers = [], moreToCome }: Stretch = {}): Procedure<boolean> {
  if (play.previewing && seconds > MINUTE) throw new PreviewEnds()
  const end = play.state.clock + seconds
  while (play.events.length < MOST_EVENTS) {
    for (const sleeper of sleepers) if (sleeper.id in play.state.characters) fallAsleep(play, sleeper)
    const dues = upcoming(play, end)
    const soonest = Math.max(play.state.clock, Math.min(nextDay(play), ...dues.map(({ at }) => at)))
    const round = play.state.fight?.round
    moveTo(play, Math.floor(Math.min(soonest, end)))
    // A new round starts the order again, and so changes what is waiting for its place.
    if (play.state.fight?.round !== round) continue
    if (soonest > end) return true

    const now = dues.filter(({ at }) => at <= soonest)
    const alarms = settleQuiet(now)
    const asking = now.every((due) => 'ask' in due) && now[0]
    if (asking && !(yield* stoppably(play, gathering(asking.ask(), alarms)))) return false
    if (alarms.length > 0 && (soonest < end || moreToCome)) {
      const answer = yield* choose('alarm', alarms.join(' '), [STOP, CARRY_ON], { details: [clockOf(play)] })
      if (answer !== STOP.id) continue
      settleOverdue(play)
      return false
    }
  }
  note(play, 'That is as much as one entry can hold. End whatever keeps coming round, or move the clock again')
  return false
}

/** Settles those that need no one, and gives back their alarms. */
function settleQuiet(dues: Due[]): string[] {
  const quiet = dues.filter((due) => 'settle' in due)
  for (const due of quiet) due.settle()
  return quiet.flatMap(({ alarm }) => alarm ?? [])
}

function* gathering(step: Procedure<string | void>, alarms: string[]): Procedure {
  const alarm = yield* step
  if (alarm) alarms.push(alarm)
}

/** Ends whatever was only waiting for its place in the order, once that has come or the fight is over. */
export function settleOverdue(play: Play): void {
  const { clock } = play.state
  const isUp = ({ ends, targets }: Effect) => ends === clock || targets.some((target) => target.ends === clock)
  const overdue = () =>
    allEffects(play).some(isUp) ? upcoming(play, clock).filter((due) => due.at <= clock && 'settle' in due) : []
  for (let dues = overdue(); dues.length > 0; dues = overdue()) settleQuiet(dues)
}

export function noteClock(play: Play, reached: boolean): void {
  play.events.push({ type: 'clock', from: play.before.clock, to: play.state.clock, ...(!reached && { stopped: true }) })
}

/** The usual way for a command to spend time. */
export function* spendTime(play: Play, seconds: number): Procedure<boolean> {
  const reached = (yield* beforeTimeMoves(play)) && (yield* advance(play, seconds))
  noteClock(play, reached)
  return reached
}
