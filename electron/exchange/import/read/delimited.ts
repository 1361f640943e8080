import Papa from 'papaparse'
import { TOP_LINES, type Reader } from './findings'
import { addLine, shareOf, type Line } from './grid'
import { readGrid } from '../interpret/grid'
import { parseRanges } from '../interpret/tables/ranges'

const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_LENGTH = 50_000

/** People put a space before an opening quote, and open a cell with a quoted word. Strict CSV allows neither. */
function withStrictQuotes(text: string, delimiter: string): string {
  const cell = new RegExp(
    String.raw`(?<=^|[${delimiter}]) *(?:("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)|("[^${delimiter}\n]*))`,
    'gm',
  )
  return text.replace(cell, (_, quoted?: string, stray = '') => quoted ?? `"${stray.replaceAll('"', '""')}"`)
}

/** Papa Parse's own guess is thrown by a title line, and by commas in the wording. */
function judge({ vocabulary }: Reader, text: string, delimiter: string) {
  const sample = withStrictQuotes(text.slice(0, SAMPLE_LENGTH), delimiter)
  const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', skipEmptyLines: 'greedy' })
  const rows = data.slice(0, TOP_LINES)
  const split = rows.filter((cells) => cells.length > 1)
  const evenness = Math.max(0, ...split.map(({ length }) => shareOf(rows, (cells) => cells.length === length)))
  const hasHeader = split.some((cells) => cells.filter(vocabulary.meaningOf).length > 1)
  const rolls = shareOf(rows, (cells) => cells.length > 1 && parseRanges(cells[0] ?? ''))
  return { delimiter, score: evenness + rolls + Number(hasHeader) }
}

/** A `score` above a half means that the text really is in columns. */
export function bestDelimiter(reader: Reader, text: string): { delimiter: string; score: number } {
  return DELIMITERS.map((delimiter) => judge(reader, text, delimiter)).reduce((best, next) =>
    next.score > best.score ? next : best,
  )
}

export function readDelimited(reader: Reader, whole: string): void {
  const text = whole.replace(/^"?sep=."?$/im, '')
  const { delimiter } = bestDelimiter(reader, text)
  const lines: Line[] = []
  let number = 1
  Papa.parse<string[]>(withStrictQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text first, which would delay refusing one that is too long.
    fastMode: false,
    step: ({ data }) => {
      addLine(lines, reader.at(`line ${number}`), data)
      number += data.join('').split('\n').length
    },
  })
  readGrid(reader, { lines })
}
