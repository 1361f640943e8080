import type { Row } from '../../../../../shared/library'
import { readDamage, readDuration } from '../amounts'
import { skip, TOP_LINES, type Reader } from '../../read/findings'
import { boldIn, filledCells, mostly, noteTitles, type Grid, type Line } from '../../read/grid'
import { shortened } from '../../read/markup'
import { diceNamedIn, diceOfHeader } from './dice'
import { parseRanges } from './ranges'
import { addTable, isGenericHeader, rowWording, titleAsName } from './rows'

export interface RollColumn {
  column: number
  header?: Line
  /** Its header says that it holds rolls. */
  declared: boolean
}

const SAMPLE = 200
const UPPER_END = /^(?:max|maximum|to|high)$/i

const namesRolls = (text: string) =>
  text.length < 60 &&
  (/^(?:rolls?|dice|die|min|minimum|from|low)\b/i.test(text) || /^\W*(?:\w+ )?\d*d(?:\d+|%)/i.test(text))

const isWide = (line: Line) => filledCells(line).length > 1

export function findRollColumn({ lines, headed }: Grid): RollColumn | undefined {
  const wide = lines.slice(0, SAMPLE).filter(isWide)
  const rollsAt = (column: number) => (line: Line) => parseRanges(line.cells[column] ?? '')
  const tops = headed ? lines.slice(0, 1) : wide.slice(0, TOP_LINES)
  for (const header of tops) {
    const below = wide.slice(wide.indexOf(header) + 1)
    const column = header.cells.findIndex((text, at) => namesRolls(text) && mostly(below, rollsAt(at)))
    if (column >= 0 && !header.cells.some((text) => parseRanges(text))) return { column, header, declared: true }
  }
  const column = wide.at(-1)?.cells.findIndex(Boolean) ?? 0
  const rolled = wide.filter(rollsAt(column))
  const [first] = rolled
  // Numbers that keep repeating are levels.
  const distinct = new Set(rolled.map(({ cells }) => cells[column])).size
  if (!first || rolled.length < wide.length / 2 || distinct < rolled.length * 0.75) return undefined
  const above = lines[lines.indexOf(first) - 1]
  return { column, header: above && (headed || isWide(above)) ? above : undefined, declared: false }
}

/** A row's name, wording and any timer or damage, from the columns beside its rolls. */
function rowFrom(line: Line, headers: string[], meanings: (string | undefined)[], columns: number[]) {
  const filled = columns.filter((column) => line.cells[column])
  const textAt = (column: number | undefined) => line.cells[column ?? -1] ?? ''
  const meaning = (key: string) => filled.find((column) => meanings[column] === key)
  const duration = textAt(meaning('duration')) ? readDuration(textAt(meaning('duration'))) : undefined
  const damage = readDamage(textAt(meaning('damage')))
  const taken = [duration?.exact && meaning('duration'), damage?.exact && meaning('damage')]
  const prose = filled.filter((column) => !taken.includes(column))
  const [first, second] = prose.filter((column) => meanings[column] !== 'duration' && meanings[column] !== 'damage')
  const leadsWithName =
    second !== undefined && meanings[first ?? -1] !== 'text' && /^[^.]{1,48}\.?$/.test(textAt(first))
  const name = meaning('name') ?? (leadsWithName ? first : undefined)
  const rest = prose.filter((column) => column !== name)
  const parts = rest.map((column, index) => {
    const header = headers[column] ?? ''
    const needsLabel = !isGenericHeader(header) && (index > 0 || meanings[column])
    return needsLabel ? `${header}: ${textAt(column)}` : textAt(column)
  })
  if (prose.length === 0) return undefined
  return {
    ...rowWording(textAt(name), parts.join('\n'), boldIn(line, rest[0] ?? -1)),
    ...(duration && duration.value !== 'instant' && { duration: duration.value }),
    ...(damage && { damage: damage.value }),
  }
}

function readRows(reader: Reader, body: Line[], { column, header }: RollColumn, dice: string | undefined): Row[] {
  const headers = header?.cells ?? []
  const meanings = headers.map(reader.vocabulary.meaningOf)
  const upper = headers.findIndex((text) => UPPER_END.test(text))
  const sides = Number(/\+1d(\d)$/.exec(dice ?? '')?.[1] ?? 6)
  // A book prints a long table in halves, side by side, each under the same header.
  const starts = [
    column,
    ...[...headers.keys()].filter((at) => at > column && headers[at] && headers[at] === headers[column]),
  ]
  return starts.flatMap((start, half) =>
    body.flatMap((line) => {
      const { where, cells } = line
      const [from, to] = [half === 0 ? 0 : start, starts[half + 1] ?? cells.length]
      if (!cells.slice(from, to).some(Boolean)) return []
      const roll = [cells[start], cells[upper]].filter(Boolean).join('-')
      const ranges = parseRanges(roll, sides)
      const columns = [...cells.keys()].slice(from, to).filter((at) => at !== start && at !== upper)
      const row = ranges && rowFrom(line, headers, meanings, columns)
      if (ranges && row) return ranges.map((range) => ({ ...range, ...row }))
      const misread = roll ? `“${shortened(roll, 40)}” is not a roll such as 7, 3-5 or 12+.` : 'It has no roll.'
      skip(reader, where, ranges ? `The row for ${roll} is empty.` : misread)
      return []
    }),
  )
}

/** Where the next table starts in a sheet that holds several: at a header, after which the rolls begin again. */
function nextHeader(body: Line[], column: number): number {
  const minAt = (index: number) => parseRanges(body[index]?.cells[column] ?? '')?.[0]?.min
  return body.findIndex(
    (line, index) =>
      index > 0 &&
      isWide(line) &&
      namesRolls(line.cells[column] ?? '') &&
      (minAt(index + 1) ?? Infinity) <= (minAt(0) ?? 1),
  )
}

export function readTableGrid(reader: Reader, grid: Grid, rolls: RollColumn): void {
  const { column, header } = rolls
  const start = header
    ? grid.lines.indexOf(header)
    : grid.lines.findIndex(({ cells }) => parseRanges(cells[column] ?? ''))
  const above = grid.lines.slice(0, start)
  const below = grid.lines.slice(header ? start + 1 : start)
  const next = nextHeader(below, column)
  const end = next < 0 ? below.length : below.findLastIndex((line, index) => index < next && isWide(line)) + 1
  const body = below.slice(0, end).filter(({ cells }) => cells.join() !== header?.cells.join())
  noteTitles(reader, header ? [...above, header] : above)

  const title = above.flatMap(filledCells).find((text) => !/^#|: /.test(text)) ?? grid.name ?? ''
  const dice = diceOfHeader(header?.cells[column] ?? '') ?? grid.dice ?? diceNamedIn(title)
  const [subject, ...others] = header?.cells.filter((text, at) => text && at !== column) ?? []
  const own = subject && others.length === 0 && !isGenericHeader(subject) ? subject : ''
  const name = (grid.headed ? title : titleAsName(title)) || reader.title || own
  addTable(reader, { where: grid.lines[start]?.where ?? '', name, dice, rows: readRows(reader, body, rolls, dice) })
  if (next >= 0) readTableGrid(reader, { lines: below.slice(end) }, { ...rolls, header: below[next] })
}
