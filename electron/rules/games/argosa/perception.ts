import {
  allEffects,
  ANYWAY,
  asTarget,
  cannotAct,
  change,
  confirm,
  disturb,
  EFFECT,
  enforce,
  hasSeenThrough,
  headline,
  keyIn,
  keyword,
  MINUTE,
  modifier,
  needNumber,
  note,
  numberOf,
  refuse,
  say,
  seeThrough,
  spendTime,
  WHO,
  type Character,
  type Play,
  type Procedure,
  type Verb,
} from '../../kit'
import { rollCheck, succeeded } from './check'
import { GROUP, ID, INT, isAdventurer, LORE } from './sheet'

const SENSING_TIME = 3 * MINUTE

function* hasArcaneLore(play: Play, who: Character): Procedure<boolean> {
  const key = keyIn(ID, who, LORE)
  if ((isAdventurer(who) && who.caster && !who.values.cultist) || numberOf(who, key)) return true
  const skilled = yield* confirm('lore', say`Does ${who} have the Arcane Lore skill?`, 'no')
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
      headline(play, 'action', say`${who} tries to sense magic`, who)
      enforce(play, cannotAct(play, who), args)
      if (!(yield* hasArcaneLore(play, who)))
        enforce(play, `Sensing magic needs Arcane Lore, which ${who.name} lacks.`, args)
      const target = (yield* needNumber(play, ID, who, INT)) + 1 + (args.number('mod') ?? 0)
      disturb(play, who)
      if (!(yield* spendTime(play, SENSING_TIME)) || cannotAct(play, who)) return note(play, 'is interrupted', who)

      const sensed = succeeded(yield* rollCheck(play, { topic: 'sense', who, label: 'Int (Arcane Lore)', target }))
      play.heading.outcome = sensed ? { label: 'Success', tone: 'good' } : { label: 'Failure', tone: 'bad' }
      if (!sensed) return note(play, 'cannot tell', who)
      const running = allEffects(play).filter(
        ({ kind, tags }) => (kind === 'spell' || kind === 'mishap') && !tags.includes('illusion'),
      )
      const details = [
        running.length > 0 ? say`Running now: ${running}`.text : 'No effect that can be sensed is running.',
      ]
      const present = yield* confirm(
        'present',
        'Is there magic in the area?',
        running.length > 0 ? 'yes' : 'no',
        details,
      )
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
      ANYWAY,
    ],
    *run(play, args) {
      const [who, effect, touches] = [args.character(), args.effect(), args.flag('touch')]
      if (!effect.tags.includes('illusion')) refuse(`${effect.name} is not an illusion.`)
      if (hasSeenThrough(effect, who)) refuse(`${who.name} already sees through ${effect.name}.`)
      headline(play, 'action', say`${who} ${touches ? 'touches' : 'doubts'} ${effect}`, who)
      enforce(play, cannotAct(play, who), args)
      if (touches) return seeThrough(play, effect, asTarget(who))
      const target = (yield* needNumber(play, ID, who, INT)) + (args.number('mod') ?? 0)
      const degree = yield* rollCheck(play, { topic: 'disbelief', who, label: 'Int check', target })
      if (succeeded(degree)) seeThrough(play, effect, asTarget(who))
      else note(play, say`is still fooled by ${effect}`, who)
    },
  },
]
