import { diceNamedIn, diceOfHeader, withoutDice } from '../words/dice'
import { isSentence, shortened } from '../words/names'
import { parseRanges } from '../words/ranges'
import { mostly, sampleOf } from '../words/shares'
import { isGenericHeader } from '../words/vocabulary'
import { addColumns } from './columns'
import {
  headersIn,
  HEADING,
  isUnlabelled,
  NAME,
  skip,
  spend,
  TEXT,
  type FoundList,
  type FoundRecord,
  type Reader,
} from './findings'
import { filledCells, layoutOf, nextHeader, type Layout, type Line } from './grid-layout'
import { withLabelsAcross } from './labels-down'
import { checkColumns, checkCount, checkRows, MOST_LISTS, TOP_LINES } from './limits'
import { anyText, boldLead, linkIn } from './markup'
import { tablesAcross, type Part } from './tables-across'

export type { Line }

/** Cells from a CSV, a worksheet, or a table in Markdown, HTML or JSON, without the blank lines. */
export interface Grid extends Pick<FoundList, 'name' | 'dice' | 'anchor' | 'aside'> {
  lines: Line[]
  /** Its first line is a header, unless that holds a roll. */
  isHeaded?: boolean
  /** The level in the heading above it. */
  rank?: number
}

const UPPER_END = /^(?:max|maximum|to|high)$/i
const DITTO = /^(?:["”″〃]|'')$/

export function addLine(reader: Reader, lines: Line[], where: string, given: string[], toText = anyText): void {
  const raw = given.slice(0, given.findLastIndex((cell) => cell.trim()) + 1)
  checkColumns(raw.length)
  for (const cell of raw) spend(reader, cell.length + 1)
  const above = lines.at(-1)?.cells ?? []
  const cells = raw.map((cell, column) => {
    const ditto = DITTO.test(cell.trim()) ? above[column] : undefined
    spend(reader, ditto?.length ?? 0)
    return ditto ?? (cell && toText(cell))
  })
  if (cells.some(Boolean)) checkRows(lines.push({ where, raw, cells }), TOP_LINES)
}

function headersOf(header: Line | undefined, width: number): string[] {
  const cells = header?.cells ?? []
  return Array.from({ length: width }, (_, column) => {
    const text = shortened(cells[column] ?? '', 200).replace(/\s+/g, ' ')
    if (!text) return `Column ${column + 1}`
    return cells.indexOf(text) < column && cells.includes(text) ? `${text} (${column + 1})` : text
  })
}

/** A name with nothing beside it is still a record, unless it is dressed as something else. */
const readsAsHeading = (text: string) =>
  /^[-=#*—–/]|:|\.$|\d,|\b(?:spells|totals?)\b|^(?:end of|generated|exported|page \d)/i.test(text)

/** A sentence under a later column is no heading, but may be the rest of the record above. */
function standsAlone({ cells }: Line, text: string, nameColumn: number): boolean {
  if (nameColumn < 0) return !isSentence(text)
  return cells[nameColumn] ? readsAsHeading(text) : cells.indexOf(text) < nameColumn || !isSentence(text)
}

/** The lines that are records, each with the level of the heading row above it. The rest are accounted for. */
function recordLines(reader: Reader, body: Line[], { header, rolls }: Layout, firstRank: number | undefined) {
  const { meaningOf, rankAmid } = reader.vocabulary
  const nameColumn = header?.cells.findIndex((text) => meaningOf(text) === 'name') ?? -1
  const isWide = !mostly(body, (line) => filledCells(line).length === 1)
  const headerText = header && filledCells(header).join().toLowerCase()
  const kept: { line: Line; rank?: number }[] = []
  let rank = firstRank
  for (const line of body) {
    const filled = filledCells(line)
    const lone = filled.length === 1 && !rolls.some((at) => parseRanges(line.cells[at] ?? '')) ? filled[0] : undefined
    const heading = lone && !lone.endsWith('.') ? rankAmid(lone) : undefined
    if (heading !== undefined) rank = heading
    else if (filled.length <= (header?.cells.length ?? 0) && filled.join().toLowerCase() === headerText) continue
    else if (lone && isWide && standsAlone(line, lone, nameColumn))
      skip(reader, line.where, `“${shortened(lone, 60)}” stands alone, as a heading or a remark does.`)
    else if (/^(?:sub|grand )?totals?:?$/i.test(filled[0] ?? '')) skip(reader, line.where, 'It is a row of totals.')
    else kept.push({ line, rank })
  }
  return kept
}

/** With no header, a cell that opens with a space in some rows only is the rest of a sentence that held a comma. */
const widthBeforeSpill = (lines: Line[]) =>
  Math.max(
    2,
    ...lines.map(({ raw }) =>
      raw[1]?.startsWith(' ') ? raw.length : raw.findLastIndex((cell) => /^\S/.test(cell)) + 1,
    ),
  )

/** The column with the top of each row's range: by its header, or by ending just below where the next row starts. */
function upperColumn(headers: string[], [column, ...others]: number[], lines: Line[]): number {
  if (column === undefined || others.length > 0) return -1
  const named = headers.findIndex((text) => UPPER_END.test(text))
  const meetsNext = ({ cells }: Line, at: number) =>
    Number(cells[column]) === Number(lines[at]?.cells[column + 1] || NaN) + 1
  return named < 0 && lines.length > 2 && lines.slice(1).every(meetsNext) ? column + 1 : named
}

function recordsIn(reader: Reader, body: Line[], layout: Layout, firstRank: number | undefined): FoundRecord[] {
  const { header, rolls } = layout
  const lines = recordLines(reader, body, layout, firstRank)
  const widest = Math.max(0, ...lines.map(({ line }) => line.cells.length))
  // Past the header, a column that most lines fill only lacks a name. Any other cell has spilt from the one before it.
  let width = header?.cells.length ?? (rolls.length === 1 ? widthBeforeSpill(lines.map(({ line }) => line)) : widest)
  while (width < widest && lines.every(({ line }) => line.cells.length > width && !line.raw[width]?.startsWith(' ')))
    width++
  const headers = headersOf(header, width)
  const upper = upperColumn(
    headers,
    rolls,
    sampleOf(lines).map(({ line }) => line),
  )
  const takesSpill = rolls.length > 0 || width === 1 || reader.vocabulary.meaningOf(headers.at(-1) ?? '') === 'text'

  const halves = rolls.length > 1 ? rolls : [0]
  return halves.flatMap((start, half) =>
    lines.flatMap(({ line: { where, cells: given, raw }, rank }) => {
      if (given.length > width && !takesSpill) {
        skip(reader, where, 'It has more cells than the header. Put quotes around a cell that holds the separator.')
        return []
      }
      const texts =
        given.length > width
          ? given.toSpliced(
              width - 1,
              Infinity,
              given
                .slice(width - 1)
                .filter(Boolean)
                .join(', '),
            )
          : given
      const columns = [...texts.keys()]
        .slice(start, halves[half + 1])
        .filter((at) => at !== rolls[half] && at !== upper)
      const filled = columns.filter((at) => texts[at] || linkIn(raw[at] ?? ''))
      const roll = [texts[rolls[half] ?? -1], texts[upper]].filter(Boolean).join('-')
      if (!roll && filled.length === 0) return []
      const cells = new Map(columns.map((at) => [headers[at - start + (halves[0] ?? 0)] ?? TEXT, texts[at] ?? '']))
      if (rank !== undefined) cells.set(HEADING, String(rank))
      const marked = filled.map((at) => raw[at] ?? '')
      return {
        where,
        cells,
        roll: roll || undefined,
        bold: boldLead(marked[0] ?? ''),
        link: marked.map(linkIn).find(Boolean),
      }
    }),
  )
}

function readList(reader: Reader, grid: Grid, { layout, above, body }: Part, isOneOfSeveral: boolean): void {
  const { vocabulary } = reader
  const { header, rolls, isDeclared } = layout
  const titles = above.flatMap(filledCells)
  reader.found.titles.push(...titles, ...(rolls.length > 0 && header ? header.cells : []))
  const title = titles.find((text) => !/^#|: |^.{60,}[.?]$/.test(text) && /\p{L}{2}/u.test(text))
  // `Level 2 | Description`: the names stand under their level.
  const [corner = '', ...others] = header?.cells ?? []
  const isRanked =
    vocabulary.rankAmid(corner) !== undefined &&
    others.length > 0 &&
    others.every((text) => vocabulary.meaningOf(text) && vocabulary.meaningOf(text) !== 'name')
  const named = header && isRanked ? { ...layout, header: { ...header, cells: [NAME, ...others] } } : layout
  const rank = [grid.name ?? '', ...titles, isRanked ? corner : '']
    .map(vocabulary.rankAmid)
    .findLast((each) => each !== undefined)
  const records = recordsIn(reader, body, named, rank ?? grid.rank)
  const headers = headersIn(records)
  const [subject = ''] = headers
  const isOwnName = headers.length === 1 && !isGenericHeader(subject) && !isUnlabelled(subject)
  const ownName = isOwnName && (isOneOfSeveral || !reader.title) ? subject : undefined
  const list: FoundList = {
    where: (header ?? body[0])?.where ?? '',
    name:
      withoutDice(title ?? '') ||
      (isOneOfSeveral ? [grid.name, ownName].filter(Boolean).join(': ') : grid.name) ||
      ownName,
    dice: diceOfHeader(header?.cells[rolls[0] ?? -1] ?? '') ?? grid.dice ?? diceNamedIn(title ?? ''),
    anchor: grid.anchor,
    aside: grid.aside,
    isDeclared,
    records,
  }
  addColumns(reader, list)
}

/** Finds each list in a grid, with its title, its header and its rolls. */
export function readGrid(reader: Reader, whole: Grid): void {
  const upright = { ...whole, lines: withLabelsAcross(reader.vocabulary, whole.lines) }
  for (let grid: Grid = upright, count = 1; grid.lines.length > 0; count++) {
    checkCount(count, MOST_LISTS, 'table')
    const { lines } = grid
    const layout = layoutOf(reader.vocabulary, lines, grid.isHeaded ?? false)
    const [column] = layout.rolls
    const firstRoll = column === undefined ? 0 : lines.findIndex(({ cells }) => parseRanges(cells[column] ?? ''))
    const headerAt = layout.header ? lines.indexOf(layout.header) : -1
    const start = headerAt < 0 ? firstRoll : headerAt
    const below = lines.slice(headerAt < 0 ? start : start + 1)
    const end = nextHeader(reader.vocabulary, layout, below)
    const isTitle = (line: Line) => filledCells(line).length <= 2
    for (const line of lines.slice(0, start).filter((each) => !isTitle(each)))
      skip(reader, line.where, 'It stands above the header.')
    const parts = tablesAcross({ layout, above: lines.slice(0, start), body: below.slice(0, end) })
    for (const part of parts) readList(reader, grid, part, parts.length > 1)
    grid = { lines: below.slice(end) }
  }
}
