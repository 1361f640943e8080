import { headersIn, NAME, TEXT, type FoundRecord } from '../../read/findings'
import { isSentence } from '../../words/names'
import { mostly, sampleOf } from '../../words/shares'
import { labelledIn, STAT_LINE, statsIn, type Stats } from '../../words/stats'
import type { Vocabulary } from '../../words/vocabulary'
import { endInNumbers, partedName } from './tails'

type Stat = keyof Stats

const HEADERS: Required<Stats> = { rank: 'Level', range: 'Range', duration: 'Duration' }

/** What follows the header of a value that no label gives. */
export const UNLABELLED = ' (from its first words)'

const TOP_LINES = 12

interface Columns {
  name: string
  text: string
  areNumbered: boolean
}

interface Reading {
  record: FoundRecord
  name: string
  /** Without the lines that were only a label. */
  text: string
  /** What its name's tail and its labels say outright. */
  said: Stats
  /** What the first words of its text look like. */
  seeming: Stats
}

const has = ({ meaningOf }: Vocabulary, { cells }: FoundRecord, stat: Stat) =>
  [...cells].some(([header, cell]) => cell && meaningOf(header) === stat)

function readingOf(vocabulary: Vocabulary, columns: Columns, record: FoundRecord): Reading {
  const [whole = '', given = ''] = [columns.name, columns.text].map((header) => record.cells.get(header))
  // Beside a column of levels, a name is as its writer meant it.
  const isWhole = !record.isProse && has(vocabulary, record, 'rank')
  const { name, stats, remark } = isWhole
    ? { name: whole, stats: {}, remark: '' }
    : partedName(vocabulary, whole, record, columns.areNumbered)
  const lines = given.split('\n').filter((line, at) => at > 0 || line !== whole)
  const [first = ''] = lines
  const opensWithRank = /\p{L}/u.test(first) && vocabulary.rankIn(first) !== undefined
  const seeming = statsIn(vocabulary, lines.slice(0, TOP_LINES).join('\n'), true)
  const closing = /\(((?:range|duration) [^()]+)\)\.?$/i.exec(given.slice(-120))?.[1] ?? ''
  const kept = lines.filter((line, at) => !(at === 0 && opensWithRank) && !(at < TOP_LINES && STAT_LINE.test(line)))
  const text = kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\s*• /, '')
    .trim()
  return {
    record,
    name,
    text: [text, remark].filter(Boolean).join('\n\n'),
    said: {
      ...stats,
      ...(opensWithRank && { rank: seeming.rank }),
      ...statsIn(vocabulary, closing, false),
      ...labelledIn(lines),
    },
    seeming,
  }
}

function columnsOf({ meaningOf, headerFor }: Vocabulary, sample: FoundRecord[]): Columns {
  const headers = headersIn(sample)
  const name = headerFor('name', headers) ?? NAME
  const holdsSentences = (header: string) => mostly(sample, ({ cells }) => isSentence(cells.get(header) ?? ''))
  const text =
    headerFor('text', headers) ??
    headers.find((header) => (meaningOf(header) ?? 'extra') === 'extra' && holdsSentences(header))
  return { name, text: text ?? TEXT, areNumbered: endInNumbers(sample.map(({ cells }) => cells.get(name) ?? '')) }
}

/**
 * In any format, a spell's level, range and duration may stand beside its name or open its text. Unlabelled words
 * there count only if most of the list's spells have the like.
 */
export function withOpenings(vocabulary: Vocabulary, records: FoundRecord[]): FoundRecord[] {
  const columns = columnsOf(vocabulary, sampleOf(records))
  const readings = sampleOf(records).map((record) => readingOf(vocabulary, columns, record))
  const stats = ['rank', 'range', 'duration'] as const
  const usual = stats.filter((stat) =>
    mostly(readings, ({ record, said, seeming }) => said[stat] ?? seeming[stat] ?? has(vocabulary, record, stat)),
  )

  function lifted({ record, name, text, said, seeming }: Reading): FoundRecord {
    const found = stats.flatMap((stat): [string, string][] => {
      const value = said[stat] ?? (usual.includes(stat) ? seeming[stat] : undefined)
      if (value === undefined || has(vocabulary, record, stat)) return []
      return [[said[stat] ? HEADERS[stat] : HEADERS[stat] + UNLABELLED, value]]
    })
    if (found.length === 0 && name === (record.cells.get(columns.name) ?? '')) return record
    const named: [string, string][] = name ? [[columns.name, name]] : []
    return { ...record, cells: new Map([...record.cells, ...named, [columns.text, text], ...found]) }
  }

  // Most lists have nothing of the kind, which shows in their first spells.
  if (readings.every((reading) => lifted(reading) === reading.record)) return records
  return records.map((record, index) => lifted(readings[index] ?? readingOf(vocabulary, columns, record)))
}
