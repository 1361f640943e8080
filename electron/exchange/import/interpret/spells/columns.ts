import type { Field, Option } from '../../../../../shared/fields'
import type { Game } from '../../../../rules/model/game'
import { HEADING, type FoundRecord } from '../../read/findings'
import { isWording } from '../../words/names'
import { mostly, sampleOf } from '../../words/shares'
import { COLUMN_FIELDS, matcherFor, rankField, type Vocabulary } from '../../words/vocabulary'
import { classColumns, columnFor, contentTests, wordedLevels, type Column } from './by-content'
import { ABOVE } from './records'

export type { Column }

const SAMPLES = 40

const isImplied = (header = '') => header === HEADING || header === ABOVE

/** The columns of every file together, without the empty ones. A heading comes last, so that a cell outranks it. */
export function columnsIn(spells: FoundRecord[]): Column[] {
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
    .toSorted((a, b) => Number(isImplied(a.header)) - Number(isImplied(b.header)))
}

const fieldsFor = (game: Game): Field[] => COLUMN_FIELDS.toSpliced(1, 0, ...game.spellFields)

export const columnOptions = (game: Game): Option[] => fieldsFor(game).map(({ key, label }) => ({ id: key, label }))

/** Fields that take every column given to them. Any other takes the first that is filled. */
const GATHERING = ['text', 'extra', 'tags', 'numbers']

function byHeader(game: Game, vocabulary: Vocabulary, columns: Column[], spells: FoundRecord[]): string[] {
  const match = matcherFor(fieldsFor(game))
  const matches = columns.map(({ header }) => match(header))
  const rank = rankField(game)
  const hasRanks = matches.some((each) => each && each.field === rank)
  const isInReach = (cell: string) =>
    (vocabulary.rankIn(cell.replace(/\+$/, '')) ?? 0) <= (rank?.type === 'number' ? rank.max : 0)
  return columns.map(({ header, samples }, index) => {
    if (isImplied(header)) return rank?.key ?? 'extra'
    const own = matches[index]
    // A game that ranks its spells by another word still takes a list's levels.
    if (!own && vocabulary.meaningOf(header) === 'rank' && !hasRanks)
      return (mostly(samples, isInReach) && rank?.key) || 'extra'
    if (!own) return vocabulary.meaningOf(header) ? 'extra' : ''
    const alike = columns.filter((_, other) => matches[other]?.field === own.field)
    const rival = alike.find((column) => match(column.header)?.proper) ?? alike[0]
    const saysMore = ({ cells }: FoundRecord) => {
      const [mine, theirs] = [cells.get(header), cells.get(rival?.header ?? '')]
      return mine && theirs && mine !== theirs
    }
    const isOutranked = alike.length > 1 && !GATHERING.includes(own.field.key) && spells.some(saysMore)
    return isOutranked ? 'extra' : own.field.key
  })
}

/** The key of the field that each column fills. */
export function guessColumns(game: Game, vocabulary: Vocabulary, columns: Column[], spells: FoundRecord[]): string[] {
  const keys = byHeader(game, vocabulary, columns, spells)
  const isForeign = !keys.includes('name')
  const isFilled = (key: string) => keys.some((each, at) => each === key && !isImplied(columns[at]?.header))
  const free = () => columns.filter((_, at) => !keys[at])
  function give(key: string, chosen: (Column | undefined)[]) {
    for (const column of chosen) if (column) keys[columns.indexOf(column)] = key
  }

  const rank = rankField(game)?.key ?? ''
  if (rank && !keys.includes(rank)) give(rank, classColumns(free()))
  if (rank && !keys.includes(rank) && isForeign) give(rank, [wordedLevels(vocabulary, free().slice(1))])
  for (const test of contentTests(game, vocabulary))
    if (test.key && !isFilled(test.key)) give(test.key, [columnFor(test, free(), isForeign)])
  // Where nothing else describes the spells, their notes do.
  if (!keys.includes('text')) give('text', [columns.find(({ header }) => /^notes?$/i.test(header))])
  const unsure = columns.filter((_, at) => !keys[at] || keys[at] === 'extra')
  if (rank && !keys.includes(rank)) give(rank, [wordedLevels(vocabulary, unsure)])
  const labels = new Set(sampleOf(spells).flatMap(({ cells, isProse }) => (isProse ? [...cells.keys()] : [])))
  // Whatever its header, a column of sentences says something of each spell, unless it only repeats the text.
  const texts = columns.filter((_, index) => keys[index] === 'text').map(({ header }) => header)
  const repeatsText = (header: string) =>
    mostly(sampleOf(spells), ({ cells }) =>
      texts.some((text) => cells.get(text) && cells.get(header)?.includes(cells.get(text)?.slice(0, 40) ?? '')),
    )
  return columns.map(
    ({ header, samples }, index) =>
      keys[index] || (labels.has(header) || (mostly(samples, isWording) && !repeatsText(header)) ? 'extra' : ''),
  )
}
