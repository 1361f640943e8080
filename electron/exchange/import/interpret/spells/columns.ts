import type { Field, Option } from '../../../../../shared/fields'
import type { Game } from '../../../../rules/model/game'
import { readDuration } from '../amounts'
import type { FoundSpell } from '../../read/findings'
import { mostly } from '../../read/grid'
import { readChoice } from './values'
import { isUnlabelled } from './grid'
import { COLUMN_FIELDS, HEADING, matcherFor, rankField, type Vocabulary } from './headers'

export interface Column {
  header: string
  /** Its first few filled cells. */
  samples: string[]
}

const SAMPLES = 40

/** The columns of every file together, without the empty ones. A heading comes last, so that a cell outranks it. */
export function columnsIn(spells: FoundSpell[]): Column[] {
  const columns = new Map<string, string[]>()
  for (const { cells } of spells)
    for (const [header, text] of cells) {
      const samples = columns.get(header) ?? []
      if (text && samples.length < SAMPLES) samples.push(text)
      columns.set(header, samples)
    }
  return [...columns]
    .filter(([, samples]) => samples.length > 0)
    .map(([header, samples]) => ({ header, samples }))
    .toSorted((a, b) => Number(a.header === HEADING) - Number(b.header === HEADING))
}

const fieldsFor = (game: Game): Field[] => COLUMN_FIELDS.toSpliced(1, 0, ...game.spellFields)

export const columnOptions = (game: Game): Option[] => fieldsFor(game).map(({ key, label }) => ({ id: key, label }))

/** Fields that take every column given to them. Any other takes the first that is filled. */
const GATHERING = ['text', 'extra', 'tags', 'numbers']

function byHeader(game: Game, vocabulary: Vocabulary, columns: Column[], spells: FoundSpell[]): string[] {
  const match = matcherFor(fieldsFor(game))
  const matches = columns.map(({ header }) => match(header))
  return columns.map(({ header }, index) => {
    if (header === HEADING) return rankField(game)?.key ?? ''
    const own = matches[index]
    if (!own) return vocabulary.meaningOf(header) ? 'extra' : ''
    const rival = columns.find((_, other) => matches[other]?.proper && matches[other].field === own.field)
    const isOutranked =
      !own.proper &&
      !GATHERING.includes(own.field.key) &&
      rival &&
      spells.some(({ cells }) => cells.get(header) && cells.get(rival.header))
    return isOutranked ? 'extra' : own.field.key
  })
}

/** What cells look like in a column with no known header, the most telling first. */
function contentTests(game: Game, { rankIn }: Vocabulary): [key: string, test: (cell: string) => unknown][] {
  const rank = rankField(game)?.key ?? ''
  const choices = game.spellFields.filter((field) => field.type === 'choice')
  return [
    ['name', (cell) => /^\P{N}/u.test(cell) && cell.length <= 60],
    [rank, (cell) => (rankIn(cell) ?? Infinity) <= 20],
    [
      'range',
      (cell) =>
        /^(?:touch|self|sight|close|near|far|caster)\b|\d ?(?:['’]|ft|feet|yards?|met(?:er|re)s?)\.?$/i.test(cell),
    ],
    ['damage', (cell) => /^\d*d\d+(?: ?[-+] ?\d+)?$/i.test(cell)],
    ...choices.map((field): [string, (cell: string) => unknown] => [
      field.key,
      (cell) => readChoice(field.options, cell)?.exact,
    ]),
    ['duration', (cell) => cell.length <= 40 && readDuration(cell)],
    ['text', (cell) => cell.split(' ').length > 2 || cell.endsWith('.')],
    ['text', (cell) => /\p{L}{3}/u.test(cell)],
  ]
}

/** The key of the field that each column fills. */
export function guessColumns(game: Game, vocabulary: Vocabulary, columns: Column[], spells: FoundSpell[]): string[] {
  const keys = byHeader(game, vocabulary, columns, spells)
  const isForeign = !keys.includes('name')
  for (const [key, test] of contentTests(game, vocabulary)) {
    if (!key || keys.some((each, index) => each === key && columns[index]?.header !== HEADING)) continue
    const index = columns.findIndex(
      ({ header, samples }, at) => !keys[at] && (isForeign || isUnlabelled(header)) && mostly(samples, test),
    )
    if (index >= 0) keys[index] = key
  }
  return keys
}
