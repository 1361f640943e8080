import { isSentence } from '../words/names'
import { parseRanges } from '../words/ranges'
import { mostly, sampleOf } from '../words/shares'
import { isGenericHeader, type Vocabulary } from '../words/vocabulary'
import { TOP_LINES } from './limits'

export interface Line {
  where: string
  /** Plain text. */
  cells: string[]
  /** The same cells with their markup, in which bold words may name a row. */
  raw: string[]
}

export interface Layout {
  /** One that the cells' own labels give is not among the lines. */
  header?: Line
  /** The columns that hold rolls. A book prints a long table in halves, side by side, so there may be several. */
  rolls: number[]
  /** The header says that they are rolls. */
  isDeclared: boolean
}

/** With no header to say, a line of more cells than this is a spell's. */
const WIDEST_ROW = 4

/** Headers under which numbers are a spell's, such as its level or its cost. Under Range, they may be rolls. */
const SPELL_NUMBERS = new Set<string | undefined>(['rank', 'own', 'extra'])

export const filledCells = ({ cells }: Line): string[] => cells.filter(Boolean)

const isWide = (line: Line) => filledCells(line).length > 1

export const namesRolls = (text: string): boolean =>
  text.length < 60 &&
  (/^(?:rolls?|dice|die|min|minimum|from|low)(?![a-z])/i.test(text) ||
    /^\W*(?:\w+ )?\d*d(?:\d+|%)(?![\da-z])/i.test(text))

const rollAt = (column: number) => (line: Line) => parseRanges(line.cells[column] ?? '')?.[0]

const hasKnownHeaders = ({ meaningOf }: Vocabulary, line: Line): boolean =>
  new Set(line.cells.flatMap((cell) => meaningOf(cell) ?? [])).size > 1

function knownHeader(vocabulary: Vocabulary, lines: Line[]): Line | undefined {
  const named = lines.filter(({ cells }) => vocabulary.headerFor('name', cells))
  const isList = !mostly(lines, isWide)
  return (
    lines.find((line) => hasKnownHeaders(vocabulary, line)) ?? named.find(isWide) ?? (isList ? named.at(-1) : undefined)
  )
}

/** A header in other words shows by being unlike the column under it: words over levels, or a word over sentences. */
function unknownHeader({ meaningOf, rankIn }: Vocabulary, lines: Line[]): Line | undefined {
  const [first, ...rest] = mostly(lines, isWide) ? lines.filter(isWide) : lines
  if (!first || first.cells.some((cell) => isSentence(cell) || parseRanges(cell))) return undefined
  const standsOut = (cell: string, column: number) =>
    meaningOf(cell) === 'text' ||
    isGenericHeader(cell) ||
    (rankIn(cell) === undefined && mostly(rest, ({ cells }) => rankIn(cells[column] ?? '') !== undefined)) ||
    (/^\p{L}+$/u.test(cell) && rest.length > 1 && rest.every(({ cells }) => isSentence(cells[column] ?? '')))
  return first.cells.some((cell, column) => cell && standsOut(cell, column)) ? first : undefined
}

/** Cells that each open with their column's label, as `Name: Ember` does, need no header. */
function headerWithin({ meaningOf }: Vocabulary, lines: Line[]): Line | undefined {
  const labelsIn = ({ cells }: Line) => cells.map((cell) => /^([\p{L} ]{1,24}):/u.exec(cell)?.[1] ?? '')
  const [first] = lines
  const cells = first ? labelsIn(first) : []
  const areLabelled =
    cells.filter(meaningOf).length > 1 && mostly(lines, (line) => labelsIn(line).join() === cells.join())
  return first && areLabelled ? { where: first.where, cells, raw: cells } : undefined
}

function declaredRolls(wide: Line[], tops: Line[]): { header: Line; column: number } | undefined {
  for (const header of tops) {
    const below = wide.slice(wide.indexOf(header) + 1)
    // A Dice column may count the dice in each row's wording, and then it repeats itself.
    const rises = (at: number) => {
      const mins = below.map((line) => rollAt(at)(line)?.min ?? 0)
      return mostly([...mins.entries()], ([index, min]) => min > (mins[index - 1] ?? -1))
    }
    const column = header.cells.findIndex(
      (text, at) => namesRolls(text) && mostly(below, rollAt(at)) && (at === 0 || rises(at)),
    )
    if (column >= 0 && !header.cells.some((text) => parseRanges(text))) return { header, column }
  }
  return undefined
}

/** The later columns whose rolls carry on from where those before them stop, or start again. */
function halvesAfter(column: number, header: Line | undefined, body: Line[]): number[] {
  const [first] = body
  const rolls = [column]
  for (let at = column + 2; first && at < first.cells.length - 1; at++) {
    const last = body.map(rollAt(rolls.at(-1) ?? column)).findLast(Boolean)
    const mins = body.flatMap((line) => rollAt(at)(line)?.min ?? [])
    const rises = mins.every((min, index) => min > (mins[index - 1] ?? -Infinity))
    const carriesOn = rollAt(at)(first)?.min === (last?.max ?? NaN) + 1 && mostly(body, rollAt(at))
    const startsAgain =
      mins.length > 1 && mins[0] === rollAt(column)(first)?.min && (!header || namesRolls(header.cells[at] ?? ''))
    if ((rises && (carriesOn || startsAgain)) || (header?.cells[at] && header.cells[at] === header.cells[column]))
      rolls.push(at)
  }
  return rolls
}

/** `isHeaded` says that the format makes the first line a header, as Markdown does. */
export function layoutOf(vocabulary: Vocabulary, lines: Line[], isHeaded: boolean): Layout {
  const top = sampleOf(lines)
  const wide = top.filter(isWide)
  const withRolls = (column: number, header: Line | undefined, isDeclared: boolean) => {
    const body = lines.slice(header ? lines.indexOf(header) + 1 : 0).filter(isWide)
    return { header, rolls: halvesAfter(column, header, sampleOf(body)), isDeclared }
  }
  const declared = declaredRolls(wide, wide.slice(0, TOP_LINES))
  if (declared) return withRolls(declared.column, declared.header, true)

  const known = knownHeader(vocabulary, top.slice(0, TOP_LINES)) ?? headerWithin(vocabulary, top)
  // The first of two tables side by side may end before the last line.
  const column = Math.min(...[wide.at(-1), wide[wide.length >> 1]].map((line) => line?.cells.findIndex(Boolean) ?? 0))
  const rolled = wide.filter(rollAt(column))
  const above = rolled[0] && top[top.indexOf(rolled[0]) - 1]
  const header = known ?? (above && (isHeaded || isWide(above)) ? above : undefined)
  // Numbers that keep repeating are levels.
  const distinct = new Set(rolled.map(({ cells }) => cells[column])).size
  const areRolls = distinct > 0 && rolled.length >= wide.length / 2 && distinct >= rolled.length * 0.75
  const areSpellNumbers = header
    ? SPELL_NUMBERS.has(vocabulary.meaningOf(header.cells[column] ?? ''))
    : mostly(wide, (line) => filledCells(line).length > WIDEST_ROW) && halvesAfter(column, header, wide).length === 1
  if (areRolls && !areSpellNumbers) return withRolls(column, header, false)
  const given = isHeaded ? (wide[0] ?? top[0]) : unknownHeader(vocabulary, top)
  return { header: known ?? given, rolls: [], isDeclared: false }
}

/** Where the next list starts in a sheet that holds several: at another header, or where the rolls begin again. */
export function nextHeader(vocabulary: Vocabulary, { header, rolls: [column] }: Layout, body: Line[]): number {
  const minAt = (index: number) => (column === undefined || !body[index] ? undefined : rollAt(column)(body[index])?.min)
  const startsAnother = (line: Line, index: number) =>
    line.cells.some(namesRolls) && !line.cells.some(isSentence)
      ? (minAt(index + 1) ?? (column === undefined ? 1 : Infinity)) <= (minAt(0) ?? 1) &&
        namesRolls(line.cells[column ?? 0] ?? '')
      : vocabulary.headerFor('name', line.cells) &&
        hasKnownHeaders(vocabulary, line) &&
        filledCells(line).join().toLowerCase() !== (header && filledCells(header).join().toLowerCase())
  const next = body.findIndex((line, index) => index > 0 && isWide(line) && startsAnother(line, index))
  // A title above that header goes with it.
  return next < 0 ? body.length : Math.max(1, body.findLastIndex((line, index) => index < next && isWide(line)) + 1)
}
