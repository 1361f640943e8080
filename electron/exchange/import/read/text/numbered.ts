import { LIMITS } from '../../../../../shared/limits'
import { isBareName, isTitleCase, shortened } from '../../words/names'
import { parseRanges, type Range } from '../../words/ranges'
import { skip, type Reader } from '../findings'
import { checkRows } from '../limits'
import { boldLead, unwrapped } from '../markup'
import { isHeading, type LabelledLine } from './labels'
import { isBullet, isItem, whereIs, type TextLine } from './lines'

export interface Item {
  line: TextLine
  text: string
  roll?: string
  bold?: string
  /** The number of its last line, where it has several. */
  end?: number
  /** It is a name and no more. */
  isName?: boolean
}

/** Items that follow one another, with the lines above them that are in no run. */
export interface Run {
  above: TextLine[]
  items: Item[]
  /** That of its names, where they run into their text. */
  style?: string
}

interface Numbered extends Item {
  roll: string
  range: Range
  /** It has a mark after its number, or opens as a sentence does, so it is hardly a wrapped `10 minutes`. */
  clear: boolean
}

const LOOK_AHEAD = 12
const NUMBERED =
  /^(?:• )?(?:(?:Roll|Result) (?=[\d–+-]+:)|#|[([])?(\d{1,5}(?: ?(?:\p{Pd}|−|to) ?\d{1,5}|, ?\d\d?(?!\d)|\+| or (?:more|less|higher|lower))?)(?:([.):\]](?!\d)| ?[\p{Pd}=:|](?= ))\s*|\s+|$|(?=\p{Lu}\p{Ll}))(.*)$/su

function numbered(line: TextLine): Numbered | undefined {
  const [, roll, mark, text = ''] = NUMBERED.exec(line.text) ?? []
  const range = roll && parseRanges(roll)?.at(-1)
  if (!roll || !range || line.depth) return undefined
  const clear = Boolean(mark && text) || /^(?:[\p{Lu}*“"{[]|\d*d\d+ \p{L})/u.test(text)
  return { line, roll, range, text, clear, bold: boldLead(line.raw.replace(/^[^*]{0,20}(?=\*\*\D)/, '')) }
}

/** After 16 comes 21 on two dice read as digits, after 9 a ten-sided die may show 0, and a table may start at `00`. */
const follows = ({ range: { max }, roll }: Numbered, { range: { min } }: Numbered) =>
  max !== null &&
  (min === max + 1 ||
    (max > 10 && max % 10 === 6 && min === max + 5) ||
    (max === 9 && min === 0) ||
    (/^0+$/.test(roll) && min === 1))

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

/** A table printed in halves is copied with its rows interleaved. */
const isOutOfOrder = (last: Numbered, next: Numbered) =>
  next.clear && next.text !== '' && (/[.!?]$/.test(last.text) || (/\D/.test(next.roll) && /\D/.test(last.roll)))

/** Or each line holds a row of both halves, which are two tables if the second starts its rolls again. */
function withHalvesApart(items: Numbered[]): Item[][] {
  const seconds = items.map(({ line, text }) => {
    const at = text.search(/(?<= )\d{1,3}(?:\p{Pd}\d{1,3})?\.? \p{Lu}/u)
    return { at, item: at < 0 ? undefined : numbered({ ...line, text: text.slice(at), raw: '' }) }
  })
  const inOrder = seconds.every(({ item }, index) => {
    const before = seconds[index - 1]?.item
    return item && (!before || follows(before, item))
  })
  if (!inOrder) return [items]
  const firsts = items.map((item, index) => ({ ...item, text: item.text.slice(0, seconds[index]?.at).trim() }))
  const others = seconds.flatMap(({ item }) => item ?? [])
  return others[0]?.range.min === items[0]?.range.min ? [firsts, others] : [[...firsts, ...others]]
}

/** Across a gap or a page's number, only an indented line or a sentence left open goes on. */
function isWrapped(last: Item, line: LabelledLine, afterGap: boolean): boolean {
  if (isHeading(line) || /^(?:page )?\d+$|^\^[\w-]+$/i.test(line.text)) return false
  const isSubheading =
    /[.!?)]$/.test(last.text) && isBareName(line.text) && isTitleCase(line.text) && !line.text.includes(':')
  if (isSubheading && line.indent <= last.line.indent) return false
  if (!afterGap || !last.text || line.indent > last.line.indent) return true
  return !/[.!?]$/.test(last.text) && /^(?:\d|\p{Ll}[\p{L}'’-]*\W{0,2}(?: |$))/u.test(line.text)
}

export function extend(item: Item, line: TextLine): void {
  item.end = line.number
  const isUnderName = isBareName(item.text) && isTitleCase(item.text) && /^\p{Lu}/u.test(line.text)
  const startsLine =
    item.text &&
    (line.afterBlank || isUnderName || isBullet(line) || (line.indent > item.line.indent + 1 && isItem(line)))
  if (item.text.length <= LIMITS.text)
    item.text = startsLine ? `${item.text}\n${line.text}` : unwrapped(item.text, line.text)
}

/** Where every row is a finished line, what follows the last is the page's and not the row's. */
const areOneLineEach = (items: Item[], next: TextLine) =>
  items.length > 2 &&
  items.every(
    ({ line, text }) => (/[.!?]$/.test(text) || /^\p{Lu}/u.test(next.text)) && text && line.text.endsWith(text),
  )

/** Markdown numbers a list itself, so its items may all be written `1.`. */
function renumbered(lines: TextLine[], parsed: (Numbered | undefined)[]): (Numbered | undefined)[] {
  let above: Numbered | undefined
  return parsed.map((item, index) => {
    const indent = lines[index]?.indent ?? 0
    if (above && indent > above.line.indent + 1) return item
    const isOne = item?.line.raw.startsWith('1. ')
    const count = isOne && above?.line.indent === indent ? above.range.min + 1 : 1
    const own = item && count > 1 ? { ...item, roll: String(count), range: { min: count, max: count } } : item
    above = isOne ? own : undefined
    return own
  })
}

/** Lists as they come out of a PDF: a roll at the start of each row, and long rows wrapped. `strays` are in no run, and `rest` is every other line. */
export function numberedRuns(reader: Reader, lines: TextLine[]): { runs: Run[]; strays: Item[]; rest: TextLine[] } {
  let bullet: TextLine | undefined
  const parsed = renumbered(
    lines,
    lines.map((line) => {
      // The steps under a bullet are part of it, not a list of their own.
      if (bullet && line.indent > bullet.indent + 1) return undefined
      bullet = isBullet(line) && line.indent < 2 ? line : undefined
      return numbered(line)
    }),
  )
  const runs: { above: TextLine[]; items: Numbered[] }[] = []
  const rest: TextLine[] = []
  let loose: TextLine[] = []
  let isClosed = false
  const isPlain = !lines.some(({ depth }) => depth)
  const end = isPlain ? parsed.findLastIndex(Boolean) : lines.length
  for (const [index, line] of lines.entries()) {
    const [item, run] = [parsed[index], runs.at(-1)]
    const last = run?.items.at(-1)
    if (index === end + 1 && run && line.indent <= (last?.line.indent ?? 0))
      isClosed ||= areOneLineEach(run.items, line)
    const ahead = item ? parsed.slice(index + 1, index + LOOK_AHEAD).filter((each) => each !== undefined) : []
    const isNested =
      last &&
      !isClosed &&
      line.indent > last.line.indent + 1 &&
      !(item && follows(last, item) && !isUnderSibling(item, parsed[index - 1], last))
    const isFollowed = item && ahead.some((other) => follows(item, other))
    const restarts =
      last && !isClosed
        ? item?.clear && isFollowed && (item.range.min <= 1 || item.roll === run?.items[0]?.roll)
        : isFollowed || item?.clear
    // `20 New Mishaps` over a list that starts at 1 is its title.
    if (run?.items.length === 1 && last && last.range.min > 1 && item?.range.min === 1 && isFollowed && item.clear) {
      runs.splice(-1, 1, { above: [...run.above, last.line, ...loose], items: [item] })
      ;[loose, isClosed] = [[], false]
    } else if (last && isNested) extend(last, line)
    else if (item && run && last && (isClosed ? follows(last, item) : continuesRun(last, item, ahead))) {
      for (const stray of loose)
        skip(reader, whereIs(reader, stray), `“${shortened(stray.text, 60)}” belongs to no row.`)
      checkRows(run.items.push(item))
      ;[loose, isClosed] = [[], false]
    } else if (item && restarts) {
      checkRows(runs.push({ above: loose, items: [item] }))
      for (const each of loose) rest.push(each)
      ;[loose, isClosed] = [[], false]
    } else if (item && last && run && !isClosed && isOutOfOrder(last, item)) checkRows(run.items.push(item))
    else if (
      last &&
      !isClosed &&
      !titlesNext(line, last, parsed[index + 1]) &&
      isWrapped(last, line, line.afterBlank || loose.length > 0)
    )
      extend(last, line)
    else {
      loose.push(line)
      isClosed ||= isHeading(line)
    }
  }
  const last = runs.at(-1)?.items ?? []
  const trailing = last.length > 1 && isPlain ? loose : []
  for (const stray of trailing)
    skip(reader, whereIs(reader, stray), `“${shortened(stray.text, 60)}” belongs to no row.`)
  const lists = runs.filter(({ items }) => items.length > 1)
  return {
    runs: lists.flatMap(({ above, items }) => withHalvesApart(items).map((own) => ({ above, items: own }))),
    strays: runs.flatMap(({ items }) => (items.length === 1 ? items : [])),
    rest: rest.concat(loose),
  }
}

/** A short line between a finished row and a fresh start is the next list's title, though no gap sets it apart. */
const titlesNext = (line: TextLine, last: Item, next: Numbered | undefined) =>
  next?.range.min === 1 && next.clear && /[.!?]$/.test(last.text) && /^[^.]{1,60}$/.test(line.text)
