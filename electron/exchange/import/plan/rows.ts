import type { ImportChoices, PreviewItem } from '../../../../shared/ipc/import'
import type { Row } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import { fold, plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import { rowProblem } from '../../../rules/magic/library-checks'
import { characterWords } from '../../../rules/model/formula-words'
import type { Game } from '../../../rules/model/game'
import { corrected, recordKey } from '../interpret/corrections'
import { takenChanges, type Guess } from '../interpret/guess'
import type { SortedList } from '../interpret/sorting'
import { consequencesIn } from '../interpret/tables/consequences'
import { ROW_CORRECTOR, type RowRecord } from '../interpret/tables/corrector'
import { rollsOf } from '../interpret/tables/rolls'
import { rowContents, type RowContent } from '../interpret/tables/rows'
import type { Consequences } from '../read/findings'
import { shortened } from '../words/names'
import { formatRange, type Range } from '../words/ranges'
import type { Vocabulary } from '../words/vocabulary'
import { wordConsequences, type PlannedItem } from './preview'
import { isTicked, shownGuesses, takenIn } from './ticks'

/** The name under which a table of the import comes in. */
export type Renaming = (knownAs: string) => string

export interface PlannedRow extends RowRecord {
  content: RowContent
  ranges: Range[]
  guesses: Guess<Consequences>[]
  /** Why it cannot be a row. */
  problem?: string
}

export interface PlannedRows {
  rows: PlannedRow[]
  /** Where the file gives no rolls, the rows are numbered in order. */
  hasRolls: boolean
}

export interface Setting {
  world: World
  vocabulary: Vocabulary
  game: Game
  choices: ImportChoices
  /** Each table's name, by the folded block ids and names that may link to it. */
  links: Map<string, string>
}

/** A row that is only a link is named for the table that it leads to. */
const linkName = (table: string) => shortened(`Roll on ${table}`, LIMITS.name)

export function relinked<T extends RowContent>(row: T, nameOf: Renaming): T {
  if (!row.rollsOn) return row
  const rollsOn = nameOf(row.rollsOn)
  return { ...row, rollsOn, name: row.name === linkName(row.rollsOn) ? linkName(rollsOn) : row.name }
}

function withLink(
  { links }: Setting,
  content: RowContent | undefined,
  link: string | undefined,
): RowContent | undefined {
  const rollsOn = links.get(fold(link ?? ''))
  if (!rollsOn || content?.rollsOn) return content
  const isBare = !content || fold(content.text || content.name).replace(fold(link ?? ''), '').length < 25
  return isBare ? { name: linkName(rollsOn), text: '', rollsOn } : { ...content, rollsOn }
}

const linkLabel = (table: string) => `Rolls on ${table}`

function linkGuess({ links }: Setting, { name, text, rollsOn }: RowContent): Guess<Consequences>[] {
  const named = /^roll (?:again |once )?on (?:the )?([^.]{1,120}?)(?: instead)?\.?$/i.exec(text || name)?.[1] ?? ''
  const table = !rollsOn && named && (links.get(fold(named)) ?? links.get(fold(named).replace(/ table$/, '')))
  return table ? [{ id: 'link', text: linkLabel(table), change: { rollsOn: table } }] : []
}

/** Guesses that lean on a timer are dropped with it. */
export function withGuesses({ game, choices }: Setting, { key, content, guesses }: PlannedRow): RowContent {
  return takenChanges(guesses, takenIn(choices, key)).reduce<RowContent>((row, change) => {
    const changed = { ...row, ...change }
    return rowProblem({ min: 1, max: 1, ...changed }, game) ? row : changed
  }, content)
}

function problemOf({ roll, content }: RowRecord): string | undefined {
  if (!content) return roll ? `The row for ${roll} is empty.` : 'It has no wording.'
  return content.text.length > LIMITS.text
    ? `Its text is past the limit of ${plural(LIMITS.text, 'character')}.`
    : undefined
}

export function planRows(setting: Setting, list: SortedList): PlannedRows {
  const { vocabulary, game, choices } = setting
  const words = characterWords(game)
  const contents = rowContents(vocabulary, list.records, words)
  const found = list.records.map((record, index): RowRecord => ({
    ...record,
    key: recordKey(list.id, index),
    content: withLink(setting, contents[index], record.link),
  }))
  const records = corrected(found, choices.corrections ?? [], ROW_CORRECTOR)
  const rolls = rollsOf(records, list.dice)
  let count = 0
  const rows = records.map((record, index): PlannedRow => {
    const { key, content = { name: '', text: '' }, consequences } = record
    const ranges = rolls?.[index] ?? (isTicked(choices, key) ? [{ min: count + 1, max: count + 1 }] : [])
    const problem = typeof ranges === 'string' ? ranges : problemOf(record)
    if (problem || typeof ranges === 'string') return { ...record, content, ranges: [], guesses: [], problem }
    count += ranges.length
    // A table that Spellwarden exported says exactly what each row does.
    const guesses = consequences
      ? []
      : [...consequencesIn({ min: 1, max: 1, ...content }, words), ...linkGuess(setting, content)]
    return { ...record, content, ranges, guesses }
  })
  return { rows, hasRolls: rolls !== undefined }
}

const fieldsOf = ({ roll = '', content }: PlannedRow, hasRolls: boolean): PreviewItem['fields'] => [
  ...(hasRolls ? [{ key: 'roll', label: 'Roll', words: roll }] : []),
  { key: 'name', label: 'Name', words: content.name },
  { key: 'text', label: 'Text', words: content.text },
]

export function rowItems(choices: ImportChoices, planned: PlannedRows, rows: Row[], nameOf: Renaming): PlannedItem[] {
  const final = new Map(rows.map((row) => [`${row.min} ${row.name}`, row]))
  return planned.rows.map((each) => {
    const { key, ranges, content, guesses, problem, isCorrected } = each
    const { name } = relinked(content, nameOf)
    const own = ranges.flatMap(({ min }) => final.get(`${min} ${name}`) ?? [])
    const row = own[0] ?? content
    const isTaken = takenIn(choices, key)
    const guessed = takenChanges(guesses, isTaken).flatMap(Object.keys)
    const stated = Object.fromEntries(Object.entries(row).filter(([part]) => !guessed.includes(part)))
    const isInForce = (id: string) =>
      isTaken(id) &&
      guesses.some(
        (guess) => guess.id === id && (!own[0] || Object.keys(guess.change ?? {}).every((part) => part in row)),
      )
    // The table that a link leads to may be coming in under another name.
    const relabelled = (guess: Guess<Consequences>) =>
      guess.change?.rollsOn ? { ...guess, text: linkLabel(nameOf(guess.change.rollsOn)) } : guess
    return {
      key,
      ticked: isTicked(choices, key),
      lead: (own.length > 0 ? own : ranges).map((range) => formatRange(range)).join(', '),
      name: row.name,
      text: row.text,
      facts: wordConsequences(stated),
      guesses: shownGuesses(key, guesses.map(relabelled), isInForce),
      problem,
      fields: () => fieldsOf(each, planned.hasRolls),
      isCorrected,
    }
  })
}
