import { action, formAction } from '../../shared/commands'
import { wordValue, type Field } from '../../shared/fields'
import type { Spell } from '../../shared/library'
import type { SpellDetail } from '../../shared/views'
import { Arguments } from '../rules/engine/arguments'
import { assess } from '../rules/magic/casting'
import { formatDuration } from '../rules/notation/duration'
import { gameOf } from '../rules/model/game'
import type { World } from '../rules/engine/play'
import { amountLabel, durationOf, splitNumber } from '../rules/magic/spell-effects'
import { lookUp } from '../rules/model/state'

export const ORIGIN_WORDS: Record<Spell['origin'], string> = {
  book: 'From the game’s rules',
  spellwarden: 'Spellwarden’s own',
  homebrew: 'Homebrew',
}

const readable = (formula: string) => formula.replace(/\bsucc\b/g, '[successes]').replace(/\s*\*\s*/g, ' × ')

function factsOf(spell: Spell, fields: Field[]): SpellDetail['facts'] {
  const own = fields.flatMap((field): [string, string][] => {
    const value = spell.values[field.key] ?? field.default
    if (field.type !== 'number' && value === field.default) return []
    return [
      [
        field.label,
        field.type === 'choice' ? (field.options.find(({ id }) => id === value)?.label ?? '') : wordValue(value),
      ],
    ]
  })
  const formulas: [string, string][] = [
    ['Range', spell.range],
    ['Duration', formatDuration(durationOf(spell))],
    [amountLabel(spell), spell.damage],
    ...spell.numbers.map(splitNumber),
  ]
  return [
    ...formulas.map(([label, value]) => [label, readable(value)]),
    ...own,
    ['Tags', spell.tags.join(', ')],
  ].flatMap(([label = '', value]) => (value ? [{ label, value }] : []))
}

export function spellDetail(world: World, who: string, spellId: string): SpellDetail | null {
  const caster = lookUp(world.state.characters, who)
  const spell = lookUp(world.state.spells, spellId)
  const game = caster && gameOf(world, caster)
  if (!caster || !spell || game?.id !== spell.game) return null
  const cast = { caster, spell, options: new Arguments(world) }
  const { sum, roll, refusal, odds } = assess(world, cast)
  const args = { who, spell: spellId }
  return {
    name: spell.name,
    caster: caster.name,
    hue: game.hue,
    origin: ORIGIN_WORDS[spell.origin],
    text: spell.text,
    facts: factsOf(spell, game.spellFields),
    sum,
    roll,
    refusal: refusal ?? null,
    odds,
    ...(game.outlook?.(world, cast) ?? { outlook: [], dangerLabel: '', mishaps: [] }),
    actions: [
      refusal ? action('Cast anyway', 'cast', { ...args, anyway: true }) : action('Cast', 'cast', args),
      formAction('Cast with options…', 'cast', args),
      ...(game.spellActions?.(cast) ?? []),
    ],
  }
}
