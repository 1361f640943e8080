import {
  absence,
  confirm,
  agreeing,
  FAILED,
  findNumber,
  headlineGroup,
  isGone,
  modifier,
  moveNumber,
  note,
  optional,
  optionsOf,
  param,
  refuse,
  SAVED,
  say,
  SKIP,
  type Character,
  type Play,
  type Procedure,
  type Threat,
  type Verb,
  type Words,
} from '../../kit'
import { takesReroll, rollAgain, succeeded, tryCheck } from './check'
import { ATTRIBUTES, GROUP, ID, LUCK, modifierOf, SAVE_ATTRIBUTES } from './sheet'

/** A successful save never takes Luck below this. */
const LEAST_LUCK = 5

/** A d20 at or under Luck, with an attribute's modifier if it names one. A success costs 1 Luck. */
function* rollLuckSave(play: Play, victim: Character, label: Words, attribute: string, added = 0): Procedure<boolean> {
  const field = ATTRIBUTES.find(({ key }) => key === attribute)
  const luck = yield* findNumber(play, ID, victim, LUCK, SKIP)
  if (luck === undefined) return yield* confirm('saved', say`Does ${victim} save?`, 'no')
  const score = field && (yield* findNumber(play, ID, victim, field, SKIP))
  const target = luck + (score ? modifierOf(score) : 0) + added
  const attempt = { topic: 'save', who: victim, label, target }
  const result = yield* tryCheck(play, attempt, [SAVED, FAILED])
  const savedAtOnce = typeof result === 'string' ? succeeded(result) : result.option === SAVED.id
  const triesAgain = !savedAtOnce && (yield* takesReroll(play, victim, 'save'))
  const saved = triesAgain ? succeeded(yield* rollAgain(play, attempt)) : savedAtOnce
  if (saved && luck > LEAST_LUCK) yield* moveNumber(play, ID, victim, LUCK, -1)
  return saved
}

export const luckSave = (play: Play, victim: Character, { name, spell }: Threat): Procedure<boolean> =>
  rollLuckSave(play, victim, say`Luck save against ${name}`, String(spell?.values.attribute))

export const saveVerb: Verb = {
  group: GROUP,
  name: 'save',
  title: 'Luck save',
  summary: 'A Luck save against anything: a trap, a poison, a ghoul’s touch. It may add an attribute’s modifier.',
  example: 'save Sela dex',
  rolls: true,
  params: [
    param('who', 'Who saves', 'characters'),
    optional('attribute', 'It adds', 'choice', { options: optionsOf(SAVE_ATTRIBUTES) }),
    modifier('Modifier to the target'),
  ],
  *run(play, args) {
    const victims = args.characters()
    const gone = victims.find((victim) => isGone(victim) || victim.values.away)
    if (gone) refuse(absence(play, gone) ?? '')
    headlineGroup(
      play,
      'action',
      victims,
      (shown) => say`${shown} ${agreeing(shown, 'makes a Luck save', 'make Luck saves')}`,
    )
    for (const victim of victims) {
      const saved = yield* rollLuckSave(play, victim, 'Luck save', args.text('attribute'), args.number('mod'))
      if (victims.length === 1)
        play.heading.outcome = saved ? { label: 'Saved', tone: 'good' } : { label: 'Failed', tone: 'bad' }
      else note(play, saved ? 'saves' : 'fails to save', victim)
    }
  },
}
