import type { Field } from '../../../shared/fields'
import { spellSchema, tableSchema, type Row, type Spell, type Table } from '../../../shared/library'
import type { Result } from '../../../shared/result'
import { capitalised } from '../../../shared/text'
import type { World } from '../engine/play'
import { listField, nameProblem, textField } from '../model/fields'
import { characterWords } from '../model/formula-words'
import { gameById, type Game } from '../model/game'
import { spellValuesProblem } from '../model/validation'
import { parseDuration, parseSpan } from '../notation/duration'
import { hasDice, variablesIn } from '../notation/formula'
import { parseFormula, parseQuantity, type FormulaWords } from '../notation/parse-formula'
import { splitNumber, wordsOf } from './spell-numbers'

type Games = Pick<World, 'games'>

/** A spell or table without an id is new; with one, it replaces what has that id. */
export type Draft<T> = Omit<T, 'id'> & { id?: string }

export function formulaHints(game: Game | undefined): Record<'range' | 'duration' | 'damage' | 'numbers', string> {
  const [scale = 'level'] = Object.values(game?.castWords ?? {})
  return {
    range: `Touch, 30 ft, ${scale}*10 ft`,
    duration: `instant, scene, 10m, 1d6 hours, ${scale} days, permanent`,
    damage: `2d6, 1d8+${scale}, (${scale})d6 max 10d6`,
    numbers: `Each a label and a value. Radius: ${scale}*10 ft, Creatures: 3`,
  }
}

export function commonSpellFields(game?: Game): Field[] {
  const hints = formulaHints(game)
  return [
    textField('range', 'Range', { hint: hints.range }),
    textField('duration', 'Duration', { hint: hints.duration }),
    textField('damage', 'Damage', { hint: hints.damage }),
    listField('numbers', 'Other numbers', { hint: hints.numbers }),
    listField('tags', 'Tags', { aliases: ['tag'] }),
    textField('text', 'Text', { aliases: ['description', 'effect'] }),
  ]
}

const failure = (label: string, result: Result<unknown>) => (result.ok ? undefined : `${label}: ${result.error}`)

const formulaProblem = (label: string, text: string | undefined, words: FormulaWords) =>
  text ? failure(label, parseFormula(text, words)) : undefined

function shapeProblem(schema: typeof spellSchema | typeof tableSchema, draft: object): string | undefined {
  const issue = schema.safeParse({ ...draft, id: 'draft' }).error?.issues[0]
  const place = capitalised(issue?.path.map((part) => (typeof part === 'number' ? part + 1 : part)).join(' ') ?? '')
  return (
    issue && (issue.code === 'too_big' ? `${place} is past the limit of ${issue.maximum}.` : `${place} is not valid.`)
  )
}

/** Words are always allowed, but not a formula that only another game could work out. */
function quantityProblem(world: Games, label: string, text: string, words: FormulaWords): string | undefined {
  if (text.includes('*') ? parseQuantity(text, words) : !/[a-z]/i.test(text)) return undefined
  const castWords = Object.assign({}, words, ...world.games.map((game) => game.castWords)) as FormulaWords
  const quantity = parseQuantity(text, castWords)
  const isForeign = quantity ? variablesIn(quantity.formula).some((name) => !(name in words)) : /\w ?\* ?\w/.test(text)
  return isForeign ? formulaProblem(label, text, words) : undefined
}

export function spellProblem(world: Games, spell: Draft<Spell>): string | undefined {
  const words = wordsOf(world, spell)
  const numberProblem = (line: string) =>
    splitNumber(line).includes('')
      ? `“${line}” needs a label and a value, such as Radius: 30 ft.`
      : quantityProblem(world, ...splitNumber(line), words)
  return (
    nameProblem(spell.name) ??
    shapeProblem(spellSchema, spell) ??
    spellValuesProblem(world, spell) ??
    failure('Duration', parseDuration(spell.duration, words)) ??
    formulaProblem('Damage', spell.damage, words) ??
    quantityProblem(world, 'Range', spell.range, words) ??
    spell.numbers.map(numberProblem).find(Boolean)
  )
}

export function rowProblem(row: Row, game?: Game): string | undefined {
  if (row.max !== null && row.max < row.min) return `its range runs backwards, from ${row.min} to ${row.max}.`
  const words = characterWords(game)
  const duration = parseDuration(row.duration ?? '', words)
  const interval = row.every ? parseSpan(row.every) : undefined
  const shapesTimer = row.blocks?.length || row.every || row.touchDamage || row.alarm
  if (shapesTimer && duration.ok && duration.value === 'instant') return 'what lasts a while needs a duration.'
  if (Boolean(row.every) !== Boolean(row.tickDamage)) return 'a repeating tick needs both its interval and its damage.'
  if (interval?.ok && interval.value.some(({ amount }) => hasDice(amount))) return 'a tick’s interval cannot be dice.'
  return (
    nameProblem(row.name) ??
    failure('Duration', duration) ??
    (interval && failure('Interval', interval)) ??
    formulaProblem('Damage', row.damage, words) ??
    formulaProblem('Tick damage', row.tickDamage, words) ??
    formulaProblem('Touch damage', row.touchDamage, words)
  )
}

function tableContentProblem(world: Games, table: Draft<Table>): string | undefined {
  const game = gameById(world, table.game)
  if (!game) return `There is no game called “${table.game}”.`
  const dice = parseFormula(table.dice, characterWords(game))
  if (!dice.ok || !hasDice(dice.value)) return failure('Dice', dice) ?? 'A table needs dice, such as 1d20.'
  if (table.rows.length === 0) return 'A table needs at least one row.'
  for (const [index, row] of table.rows.entries()) {
    const problem = rowProblem(row, game)
    if (problem) return `Row ${index + 1}: ${problem}`
  }
  return undefined
}

export const tableProblem = (world: Games, table: Draft<Table>): string | undefined =>
  nameProblem(table.name) ?? tableContentProblem(world, table) ?? shapeProblem(tableSchema, table)
