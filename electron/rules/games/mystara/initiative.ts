import {
  absence,
  agreeing,
  ANYWAY,
  askNumbers,
  enforce,
  everyone,
  headline,
  headlineGroup,
  keyword,
  note,
  optional,
  refuse,
  say,
  startEffect,
  type Character,
  type Play,
  type Procedure,
  type Spell,
  type Verb,
  type World,
} from '../../kit'
import { effectsHolding, type EffectData, type Holding } from './effect-data'
import { rollPool } from './pool'
import { GROUP, ID } from './sheet'
import { traitPool } from './wounds'

export const INITIATIVE = { min: 0, max: 30 }

export const initiativeOf = (world: World, who: Character): Holding<'initiative'> | undefined =>
  effectsHolding(world, 'initiative').find(({ owner }) => owner === who.id)

export function startPending(play: Play, owner: Character, name: string, data: EffectData, spell?: Spell): void {
  startEffect(play, {
    name,
    kind: 'pending',
    owner: owner.id,
    game: ID,
    ends: 'scene',
    data,
    ...(spell && { spell: spell.id }),
  })
}

export function setInitiative(play: Play, who: Character, turn: number): void {
  const old = initiativeOf(play, who)
  if (old) old.data.turn = turn
  else startPending(play, who, 'Initiative', { kind: 'initiative', turn })
}

export function* rollInitiative(play: Play, who: Character): Procedure<number> {
  const count = yield* traitPool(play, who, 'wits', 'alertness')
  const roll = { topic: 'initiative', who, label: 'Wits + Alertness for initiative', count, difficulty: 6 }
  return (yield* rollPool(play, roll)).successes
}

function* giveInitiative(play: Play, who: Character, given: number | undefined): Procedure<number> {
  const turn = given ?? (yield* rollInitiative(play, who))
  setInitiative(play, who, turn)
  return turn
}

/** Everyone's in one question. Whoever is left out keeps what they have, or rolls. */
export function* askInitiatives(play: Play): Procedure {
  const table = everyone(play).filter((character) => !absence(play, character))
  if (table.length === 0) refuse('There is no one here to take initiative.')
  headline(play, 'fight', 'Everyone takes initiative')
  const details = ['Anyone left out keeps the number that they have, or rolls Wits + Alertness.']
  const numbers = yield* askNumbers('initiatives', 'What is everyone’s initiative?', table, { ...INITIATIVE, details })
  for (const who of table) {
    const turn = yield* giveInitiative(play, who, numbers[who.id] ?? initiativeOf(play, who)?.data.turn)
    note(play, `acts on ${turn}`, who)
  }
}

export const initiativeVerb: Verb = {
  group: GROUP,
  name: 'initiative',
  title: 'Initiative',
  summary:
    'Rolls Wits + Alertness for this round, or takes the number after “at”. With no name, it asks for everyone’s.',
  example: 'initiative Tom at 4',
  rolls: true,
  params: [
    optional('who', 'Who', 'characters'),
    keyword('at', 'Initiative, if already rolled', 'number', INITIATIVE),
    ANYWAY,
  ],
  *run(play, args) {
    const [named, given] = [args.characters(), args.number('at')]
    if (named.length === 0 && given !== undefined) refuse('Say whose it is.', { line: `initiative Tom at ${given}` })
    if (named.length === 0) return yield* askInitiatives(play)
    const doing = (shown: Character[]) =>
      given === undefined
        ? `${agreeing(shown, 'takes', 'take')} initiative`
        : `${agreeing(shown, 'acts', 'act')} on ${given}`
    headlineGroup(play, 'fight', named, (shown) => say`${shown} ${doing(shown)}`)
    for (const who of named) {
      enforce(play, absence(play, who), args)
      const turn = yield* giveInitiative(play, who, given)
      if (given === undefined) note(play, `acts on ${turn}`, who)
    }
  },
}
