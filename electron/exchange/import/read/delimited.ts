import Papa from 'papaparse'
import { parseRanges } from '../words/ranges'
import { shareOf } from '../words/shares'
import type { Reader } from './findings'
import { addLine, readGrid, type Line } from './grid'
import { TOP_LINES } from './limits'

const DELIMITERS = ['\t', ';', ',', '|', '~']
const SAMPLE_LENGTH = 50_000

const lineEnd = (text: string, from: number) => (text.indexOf('\n', from) + 1 || text.length + 1) - 1

/**
 * People put a space before an opening quote, open a cell with a quoted word, and write inches and ditto marks. Strict
 * CSV allows none of these. A quote is stray if nothing closes it, or if what it would enclose is whole rows.
 */
function withStrictQuotes(text: string, delimiter: string): string {
  const opening = new RegExp(String.raw`(?<=^|[${delimiter}]) {0,9}"`, 'gm')
  const cellEnd = new RegExp(String.raw`[${delimiter}\n]|$`, 'g')
  const afterQuote = new RegExp(String.raw` {0,9}(?=[${delimiter}\n]|$)`, 'y')
  const cellsIn = (line: string) => line.split(delimiter === '\t' ? '\t' : new RegExp(`[${delimiter}](?! )`)).length

  const width = Math.max(...text.split('\n', 3).map(cellsIn))

  function enclosesRows(open: number, close: number): boolean {
    if (!text.slice(open, close).includes('\n')) return false
    const rows = text.slice(text.lastIndexOf('\n', open) + 1, lineEnd(text, close)).split('\n')
    return width > 1 && rows.every((row) => cellsIn(row) === width)
  }

  const parts: string[] = []
  let done = 0
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const open = opening.lastIndex - 1
    let close = text.indexOf('"', open + 1)
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
    afterQuote.lastIndex = close + 1
    const isQuoted = close >= 0 && afterQuote.test(text) && !enclosesRows(open, close)
    cellEnd.lastIndex = open
    const end = isQuoted ? afterQuote.lastIndex : (cellEnd.exec(text)?.index ?? text.length)
    const cell = isQuoted ? text.slice(open, close + 1) : `"${text.slice(open, end).replaceAll('"', '""')}"`
    if (cell.length !== end - match.index) {
      parts.push(text.slice(done, match.index), cell)
      done = end
    }
    opening.lastIndex = end
  }
  return parts.join('') + text.slice(done)
}

/** Papa Parse's own guess is thrown by a title line, and by commas in the wording. */
function judge({ vocabulary }: Reader, text: string, delimiter: string) {
  const sample = withStrictQuotes(text.slice(0, SAMPLE_LENGTH), delimiter)
  const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', skipEmptyLines: 'greedy' })
  const rows = data.slice(0, TOP_LINES)
  const split = rows.filter((cells) => cells.length > 1)
  const evenness = Math.max(0, ...split.map(({ length }) => shareOf(rows, (cells) => cells.length === length)))
  const hasHeader = split.some(
    (cells) =>
      cells.filter((cell) => vocabulary.meaningOf(cell)).length > 1 && cells.every(({ length }) => length < 80),
  )
  const rolls = shareOf(rows, (cells) => /^(?!\d+[).:] )./.test(cells[1] ?? '') && parseRanges(cells[0] ?? ''))
  const levels = shareOf(rows, (cells) => cells.length > 2 && vocabulary.rankIn(cells[1] ?? '') !== undefined)
  return { delimiter, score: evenness + Math.max(rolls, levels) + Number(hasHeader) }
}

/** A `score` above a half means that the text really is in columns. */
export function bestDelimiter(reader: Reader, text: string): { delimiter: string; score: number } {
  return DELIMITERS.map((delimiter) => judge(reader, text, delimiter)).reduce((best, next) =>
    next.score > best.score ? next : best,
  )
}

export function readDelimited(reader: Reader, whole: string): void {
  const text = whole.replace(/^"?sep=."?$/im, '')
  const best = bestDelimiter(reader, text)
  // The commas in a single column of sentences part nothing.
  const isOneColumn = best.score < 0.9 && !/[,;|]\S/.test(text.slice(0, SAMPLE_LENGTH))
  const delimiter = best.score < 0.5 || isOneColumn ? '\t' : best.delimiter
  const lines: Line[] = []
  let number = 1
  Papa.parse<string[]>(withStrictQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text first, which would delay refusing one that is too long.
    fastMode: false,
    step: ({ data }) => {
      addLine(reader, lines, reader.at(`line ${number}`), data)
      number += data.join('').split('\n').length
    },
  })
  readGrid(reader, { lines })
}
