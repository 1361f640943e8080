import { readCast } from '../../magic/casting'
import { setCasts, setLocked } from '../../party/changes'
import type { Verb } from '../../model/game'
import { KNOWN_SPELL, param, WHO } from '../../engine/params'
import { alreadyTold, announce, refuse } from '../../engine/play'
import { baseDifficulty, ID } from './sheet'

const common = { group: 'Blade and Spell', game: ID }

const locking = (name: string, title: string, summary: string, locked: boolean): Verb => ({
  ...common,
  name,
  title,
  summary,
  example: `${name} Mira Adhere`,
  params: [WHO, KNOWN_SPELL],
  run(play, args) {
    const { caster, spell } = readCast(play, args)
    announce(play, 'override', `${caster.name}’s ${spell.name} is ${name}ed by hand`, caster)
    if (!caster.spells[spell.id]) refuse(`${caster.name} does not know ${spell.name}.`)
    alreadyTold(play, () => setLocked(play, caster, spell, locked))
    if (play.events.length === 0)
      refuse(`${spell.name} is ${locked ? 'already locked' : 'not locked'} for ${caster.name}.`)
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
    params: [WHO, KNOWN_SPELL, param('to', 'Difficulty', 'number', { max: 99 })],
    run(play, args) {
      const { caster, spell } = readCast(play, args)
      const [base, to] = [baseDifficulty(spell), args.number('to') ?? 0]
      if (!caster.spells[spell.id]) refuse(`${caster.name} does not know ${spell.name}.`)
      if (to < base) refuse(`${spell.name} starts at difficulty ${base}. To go lower, edit the spell.`)
      announce(play, 'override', `${caster.name}’s ${spell.name} is set to difficulty ${to}`, caster)
      setCasts(play, caster, spell, to - base, 'difficulty', base)
    },
  },
]
