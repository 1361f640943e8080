import {
  alreadyTold,
  headline,
  KNOWN_SPELL,
  param,
  readKnownCast,
  refuse,
  remember,
  say,
  WHO,
  type Verb,
} from '../../kit'
import { memoryOf, type Blade } from './sheet'

const common = { group: 'Blade and Spell', casters: true }

const locking = (name: string, title: string, summary: string, locked: boolean): Verb => ({
  ...common,
  name,
  title,
  summary,
  example: `${name} Mira Adhere`,
  params: [WHO, KNOWN_SPELL],
  *run(play, args) {
    const { caster, spell } = readKnownCast<Blade>(play, args)
    if (memoryOf(caster, spell).locked === locked)
      refuse(`${spell.name} is ${locked ? 'already' : 'not'} locked for ${caster.name}.`)
    headline(play, 'override', say`${caster}’s ${spell} is ${name}ed by the GM`, caster)
    yield* alreadyTold(play, () => remember(play, caster, spell, 'locked', locked))
  },
})

export const overrides: Verb[] = [
  locking('lock', 'Lock a spell', 'Locks a spell until the next day, by hand.', true),
  locking('unlock', 'Unlock a spell', 'Lifts the day’s lock by hand.', false),
  {
    ...common,
    name: 'difficulty',
    title: 'Set a raised difficulty',
    summary: 'Sets one caster’s present difficulty for a spell, by hand.',
    example: 'difficulty Mira Adhere 3',
    params: [WHO, KNOWN_SPELL, param('to', 'Difficulty', 'number', { max: 99, signed: true })],
    run(play, args) {
      const { caster, spell } = readKnownCast<Blade>(play, args)
      const base = spell.values.difficulty
      const to = args.number('to', base + memoryOf(caster, spell).casts) ?? 0
      if (to < base) refuse(`${spell.name} starts at difficulty ${base}. To go lower, edit the spell.`)
      headline(play, 'override', say`${caster}’s ${spell} is set to difficulty ${to}`, caster)
      remember(play, caster, spell, 'casts', to - base, { resets: true })
    },
  },
]
