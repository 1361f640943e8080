import { action, formAction } from '../../shared/commands'
import { wordValue } from '../../shared/fields'
import type { Spell } from '../../shared/library'
import type { SpellDetail } from '../../shared/views'
import { Arguments } from '../rules/engine/arguments'
import type { World } from '../rules/engine/play'
import { assess } from '../rules/magic/casting'
import { SAVE_FIELD } from '../rules/magic/saves'
import { amountLabel, splitNumber } from '../rules/magic/spell-numbers'
import { spellWords } from '../rules/model/formula-words'
import { gameOf, type Game } from '../rules/model/game'
import { lookUp } from '../rules/model/state'
import { formatDuration, parseDuration } from '../rules/notation/duration'

export const ORIGIN_WORDS: Record<Spell['origin'], string> = {
  book: 'From the game’s rules',
  spellwarden: 'Spellwarden’s own',
  homebrew: 'Homebrew',
}

function readable(formula: string, game: Game): string {
  const castWords = Object.keys(game.castWords ?? {})
  const spelledOut = (word: string) => (castWords.includes(word) ? `[${castWords.at(-1)}]` : word)
  return formula.replace(/\w+/g, spelledOut).replace(/\s*\*\s*/g, ' × ')
}

/** A spell's range, duration, damage and save, as they would be read out. Any may be empty. */
export function mainFacts(spell: Spell, game: Game) {
  const duration = parseDuration(spell.duration, spellWords(game))
  return {
    range: readable(spell.range, game),
    duration: readable(duration.ok ? formatDuration(duration.value) : spell.duration, game),
    amount: readable(spell.damage, game),
    save: SAVE_FIELD.options.find(({ id }) => id === spell.save)?.label ?? '',
  }
}

export function factsOf(spell: Spell, game: Game): SpellDetail['facts'] {
  const { range, duration, amount, save } = mainFacts(spell, game)
  const numbers = spell.numbers.map(splitNumber).map(([label, value]) => ({ label, value: readable(value, game) }))
  const own = game.spellFields.map((field) => {
    const value = spell.values[field.key] ?? field.default
    const option = field.type === 'choice' ? field.options.find(({ id }) => id === value) : undefined
    return {
      label: field.label,
      value: field.type !== 'number' && value === field.default ? '' : (option?.label ?? wordValue(value)),
    }
  })
  return [
    { label: 'Range', value: range },
    { label: 'Duration', value: duration },
    { label: amountLabel(spell), value: amount },
    { label: 'Save', value: save },
    ...numbers,
    ...own,
  ].filter(({ value }) => value)
}

/** A tag that switches on a rule is given as that rule. */
function tagFacts({ tags }: Spell, game: Game): SpellDetail['facts'] {
  const ruleOf = (tag: string) => game.tags?.find(({ id }) => id === tag)?.label
  return [
    { label: 'Special rules', value: tags.flatMap((tag) => ruleOf(tag) ?? []).join('. ') },
    { label: 'Tags', value: tags.filter((tag) => !ruleOf(tag)).join(', ') },
  ].filter(({ value }) => value)
}

export function spellDetail(world: World, who: string, spellId: string): SpellDetail | null {
  const caster = lookUp(world.state.characters, who)
  const spell = lookUp(world.state.spells, spellId)
  const game = caster && gameOf(world, caster)
  if (!caster?.caster || !spell || game?.id !== spell.game) return null
  const cast = { caster, spell, options: new Arguments(world) }
  const { check, refusal } = assess(world, cast)
  const args = { who, spell: spellId }
  return {
    name: spell.name,
    caster: caster.name,
    hue: game.hue,
    origin: ORIGIN_WORDS[spell.origin],
    text: spell.text,
    facts: [...factsOf(spell, game), ...tagFacts(spell, game)],
    sum: check?.sum ?? { label: '', total: 0, terms: [] },
    roll: check?.roll ?? '',
    refusal: refusal ?? null,
    odds: check?.odds ?? [],
    ...(game.outlook?.(world, game.resume?.(world, cast) ?? cast) ?? { outlook: [], dangerLabel: '', mishaps: [] }),
    actions: [
      refusal ? action('Cast anyway', 'cast', { ...args, anyway: true }) : action('Cast', 'cast', args),
      formAction('Cast with options…', 'cast', args),
      ...(game.spellActions?.(cast) ?? []),
    ],
  }
}
