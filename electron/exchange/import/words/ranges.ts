import type { Row } from '../../../../shared/library'
import { rangesFromDate } from './dates'

export type Range = Pick<Row, 'min' | 'max'>

const NUMBER = String.raw`([-+]?\d{1,7})(?:\.0+)?`
const BETWEEN = new RegExp(String.raw`^${NUMBER}(?: ?(?:-{1,2}?|to|:|\.{2,3}) ?${NUMBER})?$`)
const UPWARD = new RegExp(
  String.raw`^(?:(?:≥|>=) ?${NUMBER}|${NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up)))$`,
)
const DOWNWARD = new RegExp(
  String.raw`^(?:(?:≤|<=|up to) ?${NUMBER}|${NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under)))$`,
)

const BEYOND = /^([<>]|below|under|less than|above|over|more than) ?(\d{1,7})$/

/** Percentile dice show 100 as `00`. */
const face = (digits: string) => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits))

function parseRange(text: string): Range | undefined {
  const [, low, high] = BETWEEN.exec(text) ?? []
  if (low && !high) return { min: face(low), max: face(low) }
  if (low && high) {
    const [min, max] = [Number(low), high === '0' && Number(low) > 0 ? 10 : face(high)]
    return min <= max ? { min, max } : undefined
  }
  // `11-20+` is open at the top.
  const [, start] = /^(\d{1,7}) ?- ?\d{1,7} ?\+$/.exec(text) ?? []
  if (start) return { min: Number(start), max: null }
  const boundOf = (pattern: RegExp) => pattern.exec(text)?.slice(1).find(Boolean)
  const from = boundOf(UPWARD)
  if (from) return { min: face(from), max: null }
  // A total below the table takes its first row, so that row needs no open end.
  const upTo = boundOf(DOWNWARD)
  if (upTo) return { min: Math.min(1, Number(upTo)), max: Number(upTo) }
  const [, sign, limit] = BEYOND.exec(text) ?? []
  if (sign) return parseRange(/>|above|over|more/.test(sign) ? `${Number(limit) + 1}+` : `≤${Number(limit) - 1}`)
  return undefined
}

/** `3-4;1-2` on two dice read as digits is 31 to 32 and 41 to 42. */
function parseDigits(text: string, sides: number): Range[] | undefined {
  const [tens, units, ...more] = text.split(';').map((part) => parseRange(part.trim()))
  if (!tens?.max || !units?.max || more.length > 0 || Math.max(tens.max, units.max) > 9) return undefined
  const { min, max } = units
  if (min === 1 && max >= sides) return [{ min: tens.min * 10 + min, max: tens.max * 10 + max }]
  const starts = Array.from({ length: tens.max - tens.min + 1 }, (_, step) => (tens.min + step) * 10)
  return starts.map((start) => ({ min: start + min, max: start + max }))
}

/**
 * The totals that a cell such as `7`, `01–30`, `99-00`, `12+` or `1, 3` stands for. A date that could be either of two
 * ranges is the one that starts at `expected`.
 */
export function parseRanges(cell: string, sides = 6, expected = 1): Range[] | undefined {
  if (cell.length > 60 || !/\d/.test(cell)) return undefined
  const dated = rangesFromDate(cell)
  if (dated.length > 0) return [dated.find(({ min }) => min === expected) ?? dated[0] ?? []].flat()
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^['(]|(?<=[\d+])[.):]$/g, '')
  if (text.includes(';')) return parseDigits(text, sides)
  const ranges: Range[] = []
  for (const part of text.split(/,| or (?=\d)/)) {
    const range = parseRange(part.trim())
    if (!range) return undefined
    const last = ranges.at(-1)
    if (last?.max === range.min - 1) last.max = range.max
    else ranges.push(range)
  }
  return ranges
}

const OPENING_ROLL = /^(\d{1,5}(?: ?[-–] ?\d{1,5}|\+)?)(?:[.:)]| [-–—])?\s+(\S.*)$/s

/** `3-4. You glow.` is a roll and the rest. */
export function splitRoll(wording: string): { roll?: string; rest: string } {
  const [, roll, rest = wording] = OPENING_ROLL.exec(wording) ?? []
  return { roll, rest }
}

export const formatRange = ({ min, max }: Range, dash = '–'): string =>
  max === null ? `${min}+` : max === min ? `${min}` : `${min}${dash}${max}`

export const topOf = (ranges: readonly Range[]): number => Math.max(...ranges.map(({ min, max }) => max ?? min))
