import { checkColumns, checkRows, TOP_LINES, type Reader } from './findings'
import { boldLead, plainText } from './markup'

export interface Line {
  where: string
  /** Plain text. */
  cells: string[]
  /** The same cells with their markup, in which bold words may name a row. */
  raw: string[]
}

/** Cells from a CSV, a worksheet or a Markdown table, without the blank lines. */
export interface Grid {
  lines: Line[]
  /** What the file calls it: a heading, or a worksheet's name. */
  name?: string
  /** The dice that its heading names. */
  dice?: string
  /** Its first line is a header, whatever that holds. */
  headed?: boolean
  /** It shares its file with others, so it may be about anything. */
  amongOthers?: boolean
}

export const filledCells = ({ cells }: Line): string[] => cells.filter(Boolean)

export const boldIn = (line: Line, column: number): string | undefined => boldLead(line.raw[column] ?? '')

export function addLine(lines: Line[], where: string, raw: string[], toText = plainText): void {
  const line = { where, raw, cells: raw.map((cell) => cell && toText(cell)) }
  const last = line.cells.findLastIndex(Boolean)
  if (last < 0) return
  checkColumns(last + 1)
  checkRows(lines.push(line), TOP_LINES)
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1)

export const mostly = <T>(items: readonly T[], test: (item: T) => unknown): boolean => shareOf(items, test) > 0.5

export function noteTitles(reader: Reader, lines: Line[]): void {
  for (const line of lines) reader.found.titles.push(filledCells(line).join(' '))
}
