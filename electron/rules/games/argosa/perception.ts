import { listOf } from '../../../../shared/text'
import { confirm } from '../../engine/asking'
import { enforce } from '../../magic/casting'
import { change, keyIn, needNumber } from '../../party/changes'
import { spendTime } from '../../time/clock'
import { MINUTE } from '../../notation/duration'
import type { Verb } from '../../model/game'
import { ANYWAY, EFFECT, keyword, modifier, WHO } from '../../engine/params'
import { announce, note, refuse, type Play, type Procedure } from '../../engine/play'
import { allEffects, cannotAct, itemsIn, numberOf } from '../../model/sheet'
import { wake } from '../../time/sleep'
import type { Character } from '../../model/state'
import { announceEffect } from '../../time/timer-verbs'
import { rollCheck, succeeded } from './check'
import { GROUP, ID } from './sheet'

const SENSING_TIME = 3 * MINUTE

const intOf = (play: Play, who: Character) => needNumber(play, who, keyIn(ID, who, 'int'), 'Int, from 3 to 20', 20)

function* hasArcaneLore(play: Play, who: Character): Procedure<boolean> {
  const key = keyIn(ID, who, 'lore')
  if (who.game === ID || numberOf(who, key)) return true
  const skilled = yield* confirm(`Does ${who.name} have the Arcane Lore skill?`, 'no')
  if (skilled) change(play, who, key, 1)
  return skilled
}

export const perceptionVerbs: Verb[] = [
  {
    group: GROUP,
    name: 'sense',
    title: 'Sense magic',
    summary: 'Someone with Arcane Lore spends 3 minutes and an Int check feeling for magic nearby.',
    example: 'sense Sela',
    rolls: true,
    params: [WHO, modifier('Modifier to the target'), ANYWAY],
    *run(play, args) {
      const who = args.character()
      announce(play, 'action', `${who.name} tries to sense magic`, who)
      enforce(play, cannotAct(play, who), args)
      enforce(
        play,
        (yield* hasArcaneLore(play, who)) ? undefined : `Sensing magic needs Arcane Lore, which ${who.name} lacks.`,
        args,
      )
      const target = (yield* intOf(play, who)) + 1 + (args.number('mod') ?? 0)
      wake(play, who)
      if (!(yield* spendTime(play, SENSING_TIME)) || cannotAct(play, who)) return note(play, 'is interrupted', who)
      const sensed = succeeded(yield* rollCheck(play, { who, label: 'Int (Arcane Lore)', target }))
      play.heading.outcome = sensed ? { label: 'Success', tone: 'good' } : { label: 'Failure', tone: 'bad' }
      if (!sensed) return note(play, 'cannot tell', who)
      const running = allEffects(play).filter(
        ({ kind, tags }) => (kind === 'spell' || kind === 'mishap') && !tags.includes('illusion'),
      )
      const details = [
        running.length > 0
          ? `Running now: ${listOf(running.map(({ name }) => name))}`
          : 'No effect that can be sensed is running.',
      ]
      const present = yield* confirm('Is there magic in the area?', running.length > 0 ? 'yes' : 'no', details)
      note(play, present ? 'Magic is present' : 'No magic is present', who)
    },
  },
  {
    group: GROUP,
    name: 'disbelieve',
    title: 'Disbelieve an illusion',
    summary: 'An Int check to see through an illusion. “touch” reveals it with no roll.',
    example: 'disbelieve Borin Borrowed Face',
    rolls: true,
    params: [
      WHO,
      EFFECT,
      keyword('touch', 'They touch it, or the GM asks no roll', 'flag', { words: ['touch', 'touching'] }),
      modifier('Modifier to the target'),
    ],
    *run(play, args) {
      const [who, effect] = [args.character(), args.effect()]
      const seenBy = itemsIn(effect.data.seenBy)
      if (!effect.tags.includes('illusion')) refuse(`${effect.name} is not an illusion.`)
      if (seenBy.includes(who.name)) refuse(`${who.name} already sees through ${effect.name}.`)
      announceEffect(
        play,
        'action',
        `${who.name} ${args.flag('touch') ? 'touches' : 'doubts'} ${effect.name}`,
        effect,
        who,
      )
      const sees =
        args.flag('touch') ||
        succeeded(
          yield* rollCheck(play, {
            who,
            label: 'Int check',
            target: (yield* intOf(play, who)) + (args.number('mod') ?? 0),
          }),
        )
      note(play, sees ? `sees through ${effect.name}` : `is still fooled by ${effect.name}`, who)
      if (sees) effect.data.seenBy = [...seenBy, who.name]
    },
  },
]
