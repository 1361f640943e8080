import { listOf } from '../../../shared/text'
import type { Arguments } from '../engine/arguments'
import { keyword, optional } from '../engine/params'
import { orRefuse, refuse, type Play, type Procedure } from '../engine/play'
import { headline, note } from '../engine/recording'
import { endFight, LONGEST_LULL } from '../fight/ending'
import type { Verb } from '../model/game'
import { calendarOf } from '../model/house-rules'
import { allEffects } from '../model/sheet'
import { formatClock, parseTimeOfDay } from '../notation/calendar'
import { DAY, formatSeconds, MINUTE, spellSeconds } from '../notation/duration'
import { secondsGiven } from '../party/rolling'
import { settleOverdue, spendTime } from './clock'
import { isPausedStudy } from './dues'
import { endScene } from './effects'
import { UNBROKEN_SLEEP } from './sleep'

/** What a preview says of a stretch of time. */
export function onTheWay(play: Play, seconds: number): string[] {
  const { clock, fight } = play.state
  const end = clock + seconds
  const ending = allEffects(play).filter(
    (effect) => typeof effect.ends === 'number' && effect.ends <= end && !isPausedStudy(play, effect),
  )
  const names = listOf([...new Set(ending.map(({ name }) => name))])
  const until = `Until ${formatClock(end, calendarOf(play), seconds % MINUTE !== 0)}${names && `. Ends on the way: ${names}`}`
  return fight && end >= fight.turnAt + LONGEST_LULL ? [until, 'This ends the fight'] : [until]
}

export const UNTIL = keyword('until', 'Or until what time', 'text', { words: ['until', 'till', 'til'] })

/** The seconds that a command's `time` or `until` comes to. */
export function* stretchGiven(play: Play, args: Arguments): Procedure<number | undefined> {
  if (!args.has('until')) return yield* secondsGiven(play, args, 'time')
  if (args.has('time')) refuse('Give either how long or until when, and not both.')
  const timeOfDay = orRefuse(parseTimeOfDay(args.text('until')))
  return (
    (timeOfDay - (play.state.clock % DAY) + DAY) % DAY ||
    refuse(`It is ${args.text('until')} now.`, { purpose: 'For a whole day', line: '+1d' })
  )
}

export const timeSpent = (play: Play): string => spellSeconds(play.state.clock - play.before.clock)

export const clockVerbs: Verb[] = [
  {
    name: 'wait',
    title: 'Move the clock',
    group: 'Time',
    summary:
      'Moves the clock, by a time or until one, and settles all that falls due. “+” stands for the word: +3r, +10m, +2h.',
    example: 'wait until dusk',
    rolls: true,
    params: [optional('time', 'How long', 'span'), UNTIL],
    *run(play, args) {
      headline(play, 'time', 'Time passes')
      play.heading.beat = 'wait'
      const seconds =
        (yield* stretchGiven(play, args)) ?? refuse('How long is missing.', { line: '+10m, or: wait until dusk' })
      play.heading.title = `Time passes: ${formatSeconds(seconds)}`
      play.hints.push(...onTheWay(play, seconds))
      if (seconds >= UNBROKEN_SLEEP)
        play.hints.push(
          'This is time spent awake, and rests no one who is not already asleep. To rest, use sleep or downtime.',
        )
      yield* spendTime(play, seconds)
      play.heading.title = play.state.clock > play.before.clock ? `Time passes: ${timeSpent(play)}` : 'No time passes'
    },
  },
  {
    name: 'scene',
    title: 'End the scene',
    group: 'Time',
    summary: 'Ends the scene, with any fight and every effect that lasts for it.',
    example: 'scene',
    params: [],
    run(play) {
      headline(play, 'time', 'The scene ends')
      closeScene(play)
    },
  },
]

export function closeScene(play: Play): void {
  if (play.state.fight) {
    note(play, 'The fight is over')
    endFight(play)
    settleOverdue(play)
  }
  endScene(play)
}
