import { isBareName, isTitleCase, shortened } from '../../words/names'
import { skip, type Reader } from '../findings'
import { checkRows } from '../limits'
import { extend, type Item, type Run } from './items'
import { isHeading, type LabelledLine } from './labels'
import { whereIs, type TextLine } from './lines'
import { follows, numberedLines, withHalvesApart, type Numbered } from './numbered-lines'

const LOOK_AHEAD = 12

function continuesRun(last: Numbered, next: Numbered, ahead: Numbered[]): boolean {
  // A page's number may chance to be the next roll.
  if (!next.text && ahead[0]?.text && follows(last, ahead[0])) return false
  if (follows(last, next) && (next.clear || !next.text)) return true
  // Long rolls of one width are no wrapped words, even where a typist has them out of order.
  if (/^\d{4}$/.test(last.roll) && /^\d{4}$/.test(next.roll) && next.range.min > 1) return true
  const hasRival = ahead.some((other) => (other.clear || !next.text) && follows(last, other))
  if (follows(last, next)) return !hasRival
  const isFollowed = ahead[0] && follows(next, ahead[0]) && next.roll.length === last.roll.length
  return (next.clear || Boolean(isFollowed)) && next.range.min >= last.range.min && next.range.min > 1 && !hasRival
}

/** The third step under the second row is not the third row. */
const isUnderSibling = (item: Numbered, above: Numbered | undefined, last: Numbered) =>
  above !== undefined && above !== last && above.line.indent === item.line.indent && follows(above, item)

/** `(1) is the worst` under rows 1 to 6 only speaks of one of them. */
const repeatsRoll = (items: Numbered[], { range, text }: Numbered) =>
  /^\p{Ll}/u.test(text) && items.slice(-LOOK_AHEAD).some((item) => item.range.min === range.min)

/** A table printed in halves is copied with its rows interleaved. */
const isOutOfOrder = (last: Numbered, next: Numbered) =>
  next.clear && next.text !== '' && (/[.!?]$/.test(last.text) || (/\D/.test(next.roll) && /\D/.test(last.roll)))

/** Across a gap or a page's number, only an indented line or a sentence left open goes on. */
function isWrapped(last: Item, line: LabelledLine, afterGap: boolean): boolean {
  if (isHeading(line) || /^(?:page )?\d+$|^\^[\w-]+$/i.test(line.text)) return false
  const isSubheading =
    /[.!?)]$/.test(last.text) && isBareName(line.text) && isTitleCase(line.text) && !line.text.includes(':')
  if (isSubheading && line.indent <= last.line.indent) return false
  if (!afterGap || !last.text || line.indent > last.line.indent) return true
  return !/[.!?]$/.test(last.text) && /^(?:\d|\p{Ll}[\p{L}'’-]*\W{0,2}(?: |$))/u.test(line.text)
}

/** Where every row is a finished line, what follows the last is the page's and not the row's. */
const areOneLineEach = (items: Item[], next: TextLine) =>
  items.length > 2 &&
  items.every(
    ({ line, text }) => (/[.!?]$/.test(text) || /^\p{Lu}/u.test(next.text)) && text && line.text.endsWith(text),
  )

/** A short line between a finished row and a fresh start is the next list's title, though no gap sets it apart. */
const titlesNext = (line: TextLine, last: Item, next: Numbered | undefined) =>
  next?.range.min === 1 && next.clear && /[.!?]$/.test(last.text) && /^[^.]{1,60}$/.test(line.text)

/** The run that is being read. */
interface OpenRun {
  items: Numbered[]
  /** The lines since its last row. */
  loose: TextLine[]
  /** A heading or the page's own text has come since, so only its very next roll carries it on. */
  isClosed: boolean
}

/** A line is the next row, the first of another run, more of the last row's text, or none of these. */
type Role = 'row' | 'first' | 'first under a title' | 'text' | 'loose'

function roleOf(line: TextLine, index: number, parsed: (Numbered | undefined)[], open: OpenRun): Role {
  const { items, loose, isClosed } = open
  const [item, last] = [parsed[index], items.at(-1)]
  const ahead = item ? parsed.slice(index + 1, index + LOOK_AHEAD).filter((each) => each !== undefined) : []
  const isFollowed = item && ahead.some((other) => follows(item, other))
  const opensRun = isFollowed && item.clear
  // `20 New Mishaps` over a list that starts at 1 is its title.
  if (opensRun && item.range.min === 1 && items.length === 1 && last && last.range.min > 1) return 'first under a title'
  if (!last || isClosed) {
    if (item && last && follows(last, item)) return 'row'
    return isFollowed || item?.clear ? 'first' : 'loose'
  }
  const isNext = item && follows(last, item) && !isUnderSibling(item, parsed[index - 1], last)
  if (line.indent > last.line.indent + 1 && !isNext) return 'text'
  if (item && continuesRun(last, item, ahead)) return 'row'
  if (opensRun && (item.range.min <= 1 || item.roll === items[0]?.roll)) return 'first'
  if (item && isOutOfOrder(last, item) && !repeatsRoll(items, item)) return 'row'
  const goesOn =
    !titlesNext(line, last, parsed[index + 1]) && isWrapped(last, line, line.afterBlank || loose.length > 0)
  return goesOn ? 'text' : 'loose'
}

function skipLoose(reader: Reader, lines: TextLine[]): void {
  for (const line of lines) skip(reader, whereIs(reader, line), `“${shortened(line.text, 60)}” belongs to no row.`)
}

/** Lists as they come out of a PDF: a roll at the start of each row, and long rows wrapped. `strays` are in no run, and `rest` is every other line. */
export function numberedRuns(reader: Reader, lines: TextLine[]): { runs: Run[]; strays: Item[]; rest: TextLine[] } {
  const parsed = numberedLines(lines)
  const isPlain = !lines.some(({ depth }) => depth)
  const afterRows = isPlain ? parsed.findLastIndex(Boolean) + 1 : -1
  const runs: { above: TextLine[]; items: Numbered[] }[] = []
  const rest: TextLine[] = []
  let open: OpenRun = { items: [], loose: [], isClosed: false }
  for (const [index, line] of lines.entries()) {
    const { items, loose } = open
    const [item, last] = [parsed[index], items.at(-1)]
    if (index === afterRows && last && line.indent <= last.line.indent) open.isClosed ||= areOneLineEach(items, line)
    const role = roleOf(line, index, parsed, open)
    if (role === 'text' && last) extend(last, line)
    else if (role === 'loose' || !item) {
      loose.push(line)
      open.isClosed ||= isHeading(line)
    } else if (role === 'row') {
      skipLoose(reader, loose)
      checkRows(items.push(item))
      open = { items, loose: [], isClosed: false }
    } else {
      const title = role === 'first under a title' && last ? [...(runs.pop()?.above ?? []), last.line] : []
      for (const each of loose) rest.push(each)
      open = { items: [item], loose: [], isClosed: false }
      checkRows(runs.push({ above: [...title, ...loose], items: open.items }))
    }
  }
  if (isPlain && open.items.length > 1) skipLoose(reader, open.loose)
  const lists = runs.filter(({ items }) => items.length > 1)
  return {
    runs: lists.flatMap(({ above, items }) => withHalvesApart(items).map((own) => ({ above, items: own }))),
    strays: runs.flatMap(({ items }) => (items.length === 1 ? items : [])),
    rest: rest.concat(open.loose),
  }
}
