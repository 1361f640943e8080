import {
  adjust,
  advance,
  agreeing,
  ANYWAY,
  asTarget,
  beforeTimeMoves,
  cannotAct,
  choose,
  DAY,
  disturb,
  enforce,
  formatSeconds,
  headlineGroup,
  HOUR,
  noteClock,
  optional,
  optionsOf,
  param,
  refuse,
  say,
  secondsGiven,
  startEffect,
  stoppably,
  type Play,
  type Procedure,
  type Verb,
} from '../../kit'
import { rollPool } from './pool'
import { GROUP, hasSheet, type Mage } from './sheet'
import { payWillpower, traitPool, woundPenalty } from './wounds'

const BOTCH_CHOICES = optionsOf({ lose: 'Lose 1 Willpower', barred: 'No meditation for a day', both: 'Both' })

const isFull = ({ values }: Mage) => values.willpower >= values.maxWillpower

function cannotMeditate(play: Play, mage: Mage): string | undefined {
  const { wits = Infinity, meditation = Infinity } = mage.values
  const isSpent = wits + meditation <= woundPenalty(mage)
  return (
    cannotAct(play, mage, 'meditate', 'meditation') ??
    (isSpent ? `${mage.name}’s wounds leave no dice to roll.` : undefined)
  )
}

function* meditationRoll(play: Play, mage: Mage): Procedure {
  const count = yield* traitPool(play, mage, 'wits', 'meditation')
  const roll = { topic: 'meditation', who: mage, label: 'Wits + Meditation', count, difficulty: 7 }
  const { successes, botch } = yield* rollPool(play, roll)
  adjust(play, mage, 'willpower', successes)
  if (!botch) return
  const price = yield* choose('price', say`${mage} botches the meditation. What does it cost?`, BOTCH_CHOICES)
  if (price !== 'barred') yield* payWillpower(play, mage, 1)
  if (price === 'lose') return
  const ends = play.state.clock + DAY
  startEffect(play, {
    name: 'Restless Mind',
    kind: 'mishap',
    owner: mage.id,
    targets: [asTarget(mage)],
    ends,
    blocks: ['meditation'],
  })
}

function* closeHour(play: Play, mages: Mage[]): Procedure {
  for (const mage of mages) yield* meditationRoll(play, mage)
}

export const meditateVerb: Verb = {
  group: GROUP,
  name: 'meditate',
  title: 'Meditate',
  summary: 'Moves the clock an hour at a time, rolling for Willpower at the end of each, until it is full.',
  example: 'meditate Tom, Benny 3h',
  rolls: true,
  params: [param('who', 'Who meditates', 'characters'), optional('time', 'How long, in hours', 'span'), ANYWAY],
  *run(play, args) {
    const mages = args.characters().filter(hasSheet)
    const stranger = args.characters().find((each) => !hasSheet(each))
    if (stranger) refuse(`“meditate” is for Mystara casters and their companions, and ${stranger.name} is not one.`)
    if (mages.every(isFull)) refuse(say`Willpower is already full for ${mages}.`.text)
    headlineGroup(play, 'time', mages, (shown) => say`${shown} ${agreeing(shown, 'meditates', 'meditate')}`)
    const seconds = (yield* secondsGiven(play, args, 'time')) ?? HOUR
    if (seconds % HOUR !== 0 || seconds > DAY) refuse('Meditation is counted in whole hours, up to 24.')
    for (const mage of mages) enforce(play, cannotMeditate(play, mage), args)
    play.hints.push(`Up to ${formatSeconds(seconds)}, with a roll at the end of each hour`)

    const meditating = (hour: number) =>
      mages.filter((mage) => !isFull(mage) && (!cannotMeditate(play, mage) || (hour === 0 && args.flag('anyway'))))
    let going = yield* beforeTimeMoves(play)
    if (going) for (const mage of mages) disturb(play, mage)
    for (let hour = 0; going && hour < seconds / HOUR && meditating(hour).length > 0; hour++) {
      const hourEnds = play.state.clock + HOUR
      const undisturbed: boolean = yield* advance(play, HOUR, { moreToCome: hour + 1 < seconds / HOUR })
      // Everyone who has sat out the hour rolls for it, even if the clock is stopped there.
      const isWhole = play.state.clock === hourEnds
      going = isWhole && (yield* stoppably(play, closeHour(play, meditating(hour)), false)) && undisturbed
    }
    play.heading.title += ` for ${formatSeconds(play.state.clock - play.before.clock)}`
    noteClock(play, going)
  },
}
