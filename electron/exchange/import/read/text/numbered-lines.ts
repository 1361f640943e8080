import { parseRanges, type Range } from '../../words/ranges'
import { boldLead } from '../markup'
import type { Item } from './items'
import { isBullet, type TextLine } from './lines'

export interface Numbered extends Item {
  roll: string
  range: Range
  /** It has a mark after its number, or opens as a sentence does, so it is hardly a wrapped `10 minutes`. */
  clear: boolean
}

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
export const follows = ({ range: { max }, roll }: Numbered, { range: { min } }: Numbered) =>
  max !== null &&
  (min === max + 1 ||
    (max > 10 && max % 10 === 6 && min === max + 5) ||
    (max === 9 && min === 0) ||
    (/^0+$/.test(roll) && min === 1))

/** Each line may hold a row of both halves of a table. They are two tables if the second starts its rolls again. */
export function withHalvesApart(items: Numbered[]): Item[][] {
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

/** Each line as a row, where it opens with a roll. The steps under a bullet are part of it, and no rows. */
export function numberedLines(lines: TextLine[]): (Numbered | undefined)[] {
  let bullet: TextLine | undefined
  const parsed = lines.map((line) => {
    if (bullet && line.indent > bullet.indent + 1) return undefined
    bullet = isBullet(line) && line.indent < 2 ? line : undefined
    return numbered(line)
  })
  return renumbered(lines, parsed)
}
