import type { Option } from '../../../shared/fields'
import { choose, optionOf } from '../engine/asking'
import { PreviewEnds, take, type Play, type Procedure } from '../engine/play'
import { note } from '../engine/recording'
import { allEffects } from '../model/sheet'
import type { Character } from '../model/state'
import { formatClock } from '../notation/duration'
import { isPausedStudy, tickVictim, upcoming } from './dues'
import { fallAsleep } from './sleep'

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
    if (!goOn || !('prompt' in request) || request.kind === 'several') {
      next = step.next(yield request)
      continue
    }
    const details = [formatClock(play.state.clock), ...(request.details ?? [])]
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
  play.state.clock = time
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
  if (play.previewing) throw new PreviewEnds()
  const end = play.state.clock + seconds
  while (play.events.length < MOST_EVENTS) {
    for (const sleeper of sleepers) fallAsleep(play, sleeper)
    const dues = upcoming(play)
    const soonest = Math.max(play.state.clock, Math.min(...dues.map(({ at }) => at)))
    moveTo(play, Math.min(soonest, end))
    if (soonest > end) return true

    const now = dues.filter(({ at }) => at <= soonest)
    const quiet = now.filter((due) => 'settle' in due)
    for (const due of quiet) due.settle()
    const alarms = quiet.flatMap(({ alarm }) => alarm ?? [])
    if (alarms.length > 0 && (soonest < end || moreToCome)) {
      const answer = yield* choose('alarm', alarms.join(' '), [STOP, CARRY_ON], { details: [formatClock(soonest)] })
      if (answer === STOP.id) return false
    }
    const asking = quiet.length === 0 && now.find((due) => 'ask' in due)
    if (asking && !(yield* stoppably(play, asking.ask()))) return false
  }
  note(play, 'That is as much as one entry can hold. End whatever keeps coming round, or move the clock again')
  return false
}

export function noteClock(play: Play, reached: boolean): void {
  const clock = formatClock(play.state.clock)
  play.events.push({ type: 'note', text: reached ? `It is now ${clock}` : `The clock is stopped at ${clock}` })
}

/** The usual way for a command to spend time. */
export function* spendTime(play: Play, seconds: number): Procedure<boolean> {
  const reached = (yield* beforeTimeMoves(play)) && (yield* advance(play, seconds))
  noteClock(play, reached)
  return reached
}
