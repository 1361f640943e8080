import type { Option } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import type { Result } from '../../../shared/result'
import { capitalised } from '../../../shared/text'
import { choose } from '../engine/asking'
import { say } from '../engine/phrase'
import { refuse, type Play, type Procedure, type World } from '../engine/play'
import { note } from '../engine/recording'
import { spellWords } from '../model/formula-words'
import { gameById } from '../model/game'
import type { Character } from '../model/state'
import { formatDuration, parseDuration } from '../notation/duration'
import { doubled, formatFormula } from '../notation/formula'
import { parseQuantity, type FormulaWords } from '../notation/parse-formula'
import { rollFormula, type FormulaRoll } from '../party/rolling'

export function splitNumber(line: string): [label: string, quantity: string] {
  const colon = line.indexOf(':')
  return [line.slice(0, Math.max(colon, 0)).trim(), line.slice(colon + 1).trim()]
}

export const amountLabel = (spell: Spell): string => (spell.tags.includes('heals') ? 'Healing' : 'Damage')

export const wordsOf = (world: Pick<World, 'games'>, { game }: Pick<Spell, 'game'>): FormulaWords =>
  spellWords(gameById(world, game))

/** A spell saved before a rule was tightened is refused as it is cast, with the way out. */
export function inSpell<T>(spell: Spell, result: Result<T>): T {
  return result.ok
    ? result.value
    : refuse(`${spell.name} cannot be worked out. ${result.error} Edit it in the library.`)
}

const withUnit = (amount: string | number, unit: string) => `${amount}${/^[-'’%]/.test(unit) ? '' : ' '}${unit}`.trim()

/** The spell with each of its numbers doubled in turn. Doubling can take a formula past the limits, and is then not offered. */
export function doublings<Of extends Spell>(world: World, spell: Of): (Option & { spell: Of })[] {
  const words = wordsOf(world, spell)
  const twice = (text: string) => {
    const quantity = parseQuantity(text, words)
    const more = quantity && withUnit(formatFormula(doubled(quantity.formula), quantity.unit ? 1 : 0), quantity.unit)
    return more && parseQuantity(more, words) ? more : undefined
  }
  const option = (id: string, label: string, more: string | undefined, changes: Partial<Spell>) =>
    more ? [{ id, label: `${label}: ${more}`, spell: { ...spell, ...changes } }] : []

  const duration = inSpell(spell, parseDuration(spell.duration, words))
  const longer =
    typeof duration === 'string'
      ? ''
      : formatDuration(duration.map((part) => ({ ...part, amount: doubled(part.amount) })))
  const [damage, range] = [twice(spell.damage), twice(spell.range)]
  return [
    ...option('duration', 'Duration', parseDuration(longer, words).ok ? longer : '', { duration: longer }),
    ...option('damage', amountLabel(spell), damage, { damage }),
    ...option('range', 'Range', range, { range }),
    ...spell.numbers.map(splitNumber).flatMap(([label, quantity], index) => {
      const more = twice(quantity)
      return option(`number${index}`, label, more, { numbers: spell.numbers.with(index, `${label}: ${more}`) })
    }),
  ]
}

/** Asks which of the spell's numbers is doubled, and gives the spell with that done. */
export function* chooseDoubling(play: Play, caster: Character, spell: Spell): Procedure<Spell> {
  const numbers = doublings(play, spell)
  const options = [...numbers.map(({ id, label }) => ({ id, label })), { id: 'other', label: 'Something else' }]
  const prompt = say`${play.heading.outcome?.label ?? 'Doubled'}: which of ${spell}’s numbers is doubled?`
  const choice = numbers.length > 0 && (yield* choose('doubling', prompt, options))
  const chosen = numbers.find(({ id }) => id === choice)
  note(play, chosen ? `Doubled: ${chosen.label.replace(':', '')}` : 'One of the spell’s numbers is doubled', caster)
  return chosen?.spell ?? spell
}

/** `Radius: level*10 ft` becomes `Radius 30 ft`. */
export function* workOut(play: Play, lines: readonly string[], roll: Pick<FormulaRoll, 'who' | 'game' | 'given'>) {
  const words = spellWords(gameById(play, roll.game))
  const worded: string[] = []
  for (const [label, text] of lines.map(splitNumber)) {
    const quantity = parseQuantity(text, words)
    let value = text
    if (quantity && typeof quantity.formula !== 'number') {
      const amount = yield* rollFormula(play, quantity.formula, { ...roll, topic: `number ${label}`, label })
      value = withUnit(amount, quantity.unit)
    }
    worded.push(`${capitalised(label)} ${value}`)
  }
  return worded.join(', ')
}
