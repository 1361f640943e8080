import type { Option } from '../../../shared/fields'
import type { Answer } from '../../../shared/questions'
import { choose } from '../engine/asking'
import { isPausedStudy, upcoming } from './dues'
import { formatClock } from '../notation/duration'
import { PreviewEnds, type Play, type Procedure } from '../engine/play'
import { allEffects } from '../model/sheet'
import { fallAsleep, nextDay } from './sleep'
import type { Character } from '../model/state'

const STOP: Option = { id: 'stop', label: 'Stop the clock here' }
const CARRY_ON: Option = { id: 'continue', label: 'Carry on' }

const isStop = (answer: Answer) => 'option' in answer && answer.option === STOP.id

/**
 * Runs a step with "stop the clock here" among the answers to its questions, and says whether the clock may go on.
 * A stop at the first question leaves the step unsettled; at a later one, the step is finished first.
 */
export function* stoppably(play: Play, step: Procedure): Procedure<boolean> {
  let goOn = true
  let next = step.next()
  for (let first = true; !next.done; first = false) {
    const question = next.value
    let answer: Answer
    if (question.kind === 'offer' || question.kind === 'several' || !goOn) answer = yield question
    else {
      const details = [formatClock(play.state.clock), ...(question.details ?? [])]
      answer = yield { ...question, details, options: [...question.options, STOP] }
      if (isStop(answer)) {
        if (first) return false
        goOn = false
        continue
      }
    }
    next = step.next(answer)
  }
  return goOn
}

function moveTo(play: Play, time: number): void {
  const elapsed = time - play.state.clock
  if (elapsed <= 0) return
  for (const effect of allEffects(play))
    if (typeof effect.ends === 'number' && isPausedStudy(play, effect)) effect.ends += elapsed
  play.state.clock = time
}

/** Settles what the games have left hanging. A command calls it once, before it moves the clock. */
export function* beforeTimeMoves(play: Play): Procedure<boolean> {
  for (const game of play.games)
    if (game.beforeTimeMoves && !(yield* stoppably(play, game.beforeTimeMoves(play)))) return false
  return true
}

export interface Stretch {
  /** They go back to sleep whenever they can. */
  sleepers?: Character[]
  /** The command has more time to spend after this, so an alarm at the very end is still worth a stop. */
  moreToCome?: boolean
}

/** Moves the clock, settling all that falls due in time order. Returns false if the GM stopped it. */
export function* advance(play: Play, seconds: number, { sleepers = [], moreToCome }: Stretch = {}): Procedure<boolean> {
  if (play.previewing) throw new PreviewEnds()
  const end = play.state.clock + seconds
  for (;;) {
    for (const sleeper of sleepers) fallAsleep(play, sleeper)
    const dues = upcoming(play, nextDay(play))
    const soonest = Math.max(play.state.clock, Math.min(...dues.map(({ at }) => at)))
    moveTo(play, Math.min(soonest, end))
    if (soonest > end) return true

    const now = dues.filter(({ at }) => at <= soonest)
    const quiet = now.filter((due) => 'settle' in due)
    for (const due of quiet) due.settle()
    const alarms = quiet.flatMap(({ alarm }) => alarm ?? [])
    if (alarms.length > 0 && (soonest < end || moreToCome)) {
      const answer = yield* choose(alarms.join(' '), [STOP, CARRY_ON], [formatClock(soonest)])
      if (answer === STOP.id) return false
    }
    const asking = quiet.length === 0 && now.find((due) => 'ask' in due)
    if (asking && !(yield* stoppably(play, asking.ask()))) return false
  }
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
