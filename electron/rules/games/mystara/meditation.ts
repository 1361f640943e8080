import { listOf } from '../../../../shared/text'
import { choose } from '../../engine/asking'
import { enforce } from '../../magic/casting'
import { adjust } from '../../party/changes'
import { advance, beforeTimeMoves, noteClock, stoppably } from '../../time/clock'
import { DAY, formatSeconds, HOUR } from '../../notation/duration'
import { asTarget, startEffect } from '../../time/effects'
import { optionsOf } from '../../model/fields'
import type { Verb } from '../../model/game'
import { ANYWAY, optional, param } from '../../engine/params'
import { announceGroup, refuse, type Play, type Procedure } from '../../engine/play'
import { blockedBy, cannotAct, stat } from '../../model/sheet'
import { wake } from '../../time/sleep'
import type { Character } from '../../model/state'
import { rollPool } from './pool'
import { VERB } from './sheet'
import { payWillpower, poolOf } from './wounds'

const BOTCH_CHOICES = optionsOf({ lose: 'Lose 1 Willpower', barred: 'No meditation for a day', both: 'Both' })

const isFull = (mage: Character) => stat(mage, 'willpower') >= stat(mage, 'maxWillpower')

function cannotMeditate(play: Play, mage: Character): string | undefined {
  if (blockedBy(play, mage, 'meditation')) return `${mage.name} cannot meditate for now.`
  const spent = poolOf(mage, 'wits', 'meditation') === 0
  return cannotAct(play, mage) ?? (spent ? `${mage.name}’s wounds leave no dice to roll.` : undefined)
}

function* meditationRoll(play: Play, mage: Character): Procedure {
  const count = poolOf(mage, 'wits', 'meditation')
  const { successes, botch } = yield* rollPool(play, { who: mage, label: 'Wits + Meditation', count, difficulty: 7 })
  adjust(play, mage, 'willpower', successes)
  if (!botch) return
  const price = yield* choose(`${mage.name} botches the meditation. What does it cost?`, BOTCH_CHOICES)
  if (price !== 'barred') payWillpower(play, mage, 1)
  if (price === 'lose') return
  const ends = play.state.clock + DAY
  startEffect(play, {
    name: 'Cannot meditate',
    kind: 'mishap',
    owner: mage.id,
    targets: [asTarget(mage)],
    ends,
    blocks: ['meditation'],
  })
}

export const meditateVerb: Verb = {
  ...VERB,
  name: 'meditate',
  title: 'Meditate',
  summary: 'Moves the clock an hour at a time, rolling for Willpower at the end of each, until it is full.',
  example: 'meditate Tom, Benny 3h',
  rolls: true,
  params: [param('who', 'Who meditates', 'characters'), optional('time', 'How long, in hours', 'span'), ANYWAY],
  *run(play, args) {
    const mages = args.characters('who')
    const seconds = args.seconds('time') ?? HOUR
    if (seconds % HOUR !== 0 || seconds > DAY) refuse('Meditation is counted in whole hours, up to 24.')
    if (mages.every(isFull)) refuse(`Willpower is already full for ${listOf(mages.map(({ name }) => name))}.`)
    announceGroup(play, 'time', mages, (names) => `${listOf(names)} meditate${names.length > 1 ? '' : 's'}`)
    for (const mage of mages) enforce(play, cannotMeditate(play, mage), args)
    play.hints.push(`Up to ${formatSeconds(seconds)}, with a roll at the end of each hour`)

    const meditating = (hour: number) =>
      mages.filter((mage) => !isFull(mage) && (!cannotMeditate(play, mage) || (hour === 0 && args.flag('anyway'))))
    let going = yield* beforeTimeMoves(play)
    if (going) for (const mage of mages) wake(play, mage)
    for (let hour = 0; going && hour < seconds / HOUR && meditating(hour).length > 0; hour++) {
      const hourEnds = play.state.clock + HOUR
      const undisturbed: boolean = yield* advance(play, HOUR, { moreToCome: hour + 1 < seconds / HOUR })
      going = play.state.clock === hourEnds
      for (const mage of meditating(hour)) going &&= yield* stoppably(play, meditationRoll(play, mage))
      going &&= undisturbed
    }
    play.heading.title += ` for ${formatSeconds(play.state.clock - play.before.clock)}`
    noteClock(play, going)
  },
}
