import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'
import { listOf } from '../../../shared/text'
import { allAt, evaluate, hasDice, highest, joined, partsOf, type Formula } from './formula'

/** The words that a formula may use, each with the variable that it stands for. */
export type FormulaWords = Record<string, string>

const LARGEST_VALUE = 1e9
const DEEPEST_BRACKETS = 8

/** `10-40`, `10x10` and `1/2` are how books write a range, an area and a fraction. */
const NOT_ARITHMETIC = /^\d+\s*(?:[-–−x×/]\s*\d+\s*)+(?![\d%]|d[\d%]|\s*[-+*x×/]\s*\S)/i

const times = (amount: Formula, scale: Formula) => (amount === 1 ? scale : joined(scale, '*', amount))

/** So much for each of something: dice are rolled that many times over, and not multiplied. */
function scaled(amount: Formula, scale: Formula): Formula {
  if (typeof amount !== 'object' || !hasDice(amount)) return times(amount, scale)
  if ('sides' in amount) return { ...amount, count: times(amount.count, scale) }
  const { operator, left, right } = amount
  if (operator === '+' || operator === '-') return joined(scaled(left, scale), operator, scaled(right, scale))
  if (operator !== '*') return times(amount, scale)
  return hasDice(left) ? joined(scaled(left, scale), '*', right) : joined(left, '*', scaled(right, scale))
}

/** In `100 + 10 ft per level`, only the 10 is for each level. */
function lastTermScaled(sum: Formula, scale: Formula): Formula {
  const isSum = typeof sum === 'object' && 'operator' in sum && (sum.operator === '+' || sum.operator === '-')
  return isSum ? { ...sum, right: scaled(sum.right, scale) } : scaled(sum, scale)
}

/** A cap in dice limits how many are rolled. Any other limits the total. */
function capped(formula: Formula, cap: Formula): Formula {
  if (typeof cap !== 'object' || !('sides' in cap) || !hasDice(formula)) return joined(formula, 'max', cap)
  const limit = (part: Formula): Formula => {
    if (typeof part !== 'object') return part
    if ('operator' in part) return joined(limit(part.left), part.operator, limit(part.right))
    const grows = part.sides === cap.sides && typeof part.count !== 'number'
    return grows ? { ...part, count: joined(part.count, 'max', cap.count) } : part
  }
  return limit(formula)
}

/** Reads as much of a text as makes a formula. A step that finds nothing leaves `rest` as it was. */
class FormulaReader {
  private depth = 0

  constructor(
    public rest: string,
    private readonly words: FormulaWords,
  ) {}

  private take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.rest) ?? undefined
    if (match) this.rest = this.rest.slice(match[0].length)
    return match
  }

  private after(opening: RegExp, read: () => Formula | undefined, closing = /^/): Formula | undefined {
    const { rest } = this
    const formula = this.take(opening) && read()
    if (formula !== undefined && this.take(closing)) return formula
    this.rest = rest
    return undefined
  }

  private variable(): Formula | undefined {
    const text = this.rest.trimStart()
    const lower = text.slice(0, LIMITS.name).toLowerCase()
    const fits = (word: string) => lower.startsWith(word) && !/^\p{L}/u.test(lower.slice(word.length))
    const [word] = Object.keys(this.words)
      .filter(fits)
      .toSorted((a, b) => b.length - a.length)
    if (word) this.rest = text.slice(word.length)
    return word && this.words[word]
  }

  private bracketed(): Formula | undefined {
    if (this.depth >= DEEPEST_BRACKETS) return undefined
    this.depth++
    const formula = this.after(/^\s*[([]/, () => this.whole(), /^\s*[)\]]/)
    this.depth--
    return formula
  }

  private factor(): Formula | undefined {
    const digits = this.take(/^\s*(\d{1,7})(?!\d|[.,]\d)/)?.[1]
    const count = digits ? Number(digits) : (this.bracketed() ?? this.variable())
    const sides = this.take(count === undefined ? /^\s*d(\d{1,7}|%)/i : /^d(\d{1,7}|%)/i)?.[1]
    return sides ? { count: count ?? 1, sides: sides === '%' ? 100 : Number(sides) } : count
  }

  /** `per level`, `/level`, `per 2 levels`. */
  scale(): Formula | undefined {
    return this.after(/^\s*(?:per\b|\/)\s*(?:caster\b)?/i, () => {
      const each = this.take(/^\s*(\d{1,3})\s/)?.[1]
      const variable = this.variable()
      return variable && each ? joined(variable, '/', Number(each)) : variable
    })
  }

  private product(): Formula | undefined {
    let left = this.factor()
    while (left !== undefined) {
      const scale = this.scale()
      const multiplier = scale ? undefined : this.after(/^\s*[*x×]/i, () => this.factor())
      const divisor = (scale ?? multiplier) === undefined ? this.after(/^\s*\//, () => this.factor()) : undefined
      if (scale) left = scaled(left, scale)
      else if (multiplier !== undefined) left = joined(left, '*', multiplier)
      else if (divisor !== undefined) left = joined(left, '/', divisor)
      else break
    }
    return left
  }

  private sum(): Formula | undefined {
    let left = this.after(/^\s*\+?/, () => this.product())
    while (left !== undefined) {
      const operator = /^\s*\+/.test(this.rest) ? '+' : '-'
      const right = this.after(/^\s*[-+−–]/, () => this.product())
      if (right === undefined) break
      left = joined(left, operator, right)
    }
    return left
  }

  cap(): Formula | undefined {
    const amount = () => this.after(/^\s*(?:max(?:imum)?\.?|up to)\s(?!\s*\+)/i, () => this.sum())
    return this.after(/^\s*\(/, amount, /^\s*\)/) ?? this.after(/^\s*,?/, amount)
  }

  whole(): Formula | undefined {
    const formula = this.sum()
    const cap = formula === undefined ? undefined : this.cap()
    return formula === undefined || cap === undefined ? formula : capped(formula, cap)
  }
}

function withinLimits(text: string, formula: Formula): Result<Formula> {
  const parts = partsOf(formula).filter((part) => typeof part === 'object')
  const dice = parts.filter((part) => 'sides' in part)
  if (dice.some(({ count, sides }) => count === 0 || hasDice(count) || sides < 2 || sides > LIMITS.sides))
    return fail(`“${text}” needs at least one die, of 2 to ${LIMITS.sides} sides.`)
  const least = allAt(formula, 1)
  if (dice.reduce((all, { count }) => all + evaluate(count, least, highest), 0) > LIMITS.dice)
    return fail(`“${text}” rolls more than the limit of ${LIMITS.dice} dice.`)
  const most = allAt(formula, LIMITS.dice)
  if (parts.some((part) => Math.abs(evaluate(part, most, highest)) > LARGEST_VALUE))
    return fail(`“${text}” can come to more than the limit of a billion.`)
  return ok(formula)
}

function whyUnreadable(text: string, rest: string, words: FormulaWords): string {
  const [, low, high] = /^(\d+)\s*[-–−]\s*(\d+)$/.exec(text)?.map(Number) ?? []
  if (low && high && high > low)
    return `“${text}” is a range, not dice. For ${low} to ${high}, write 1d${high - low + 1}${low > 1 ? `+${low - 1}` : ''}.`
  const stranger = /^[^\p{L}]*(\p{L}{2,})/u.exec(rest)?.[1]
  const known = [...new Set(Object.values(words))]
  if (stranger && known.length > 0 && !Object.hasOwn(words, stranger.toLowerCase()))
    return `“${text}” is not a formula here: “${stranger}” is no number that it can use. It can use ${listOf(known)}.`
  return `“${text}” is not a formula such as 3, 2d6+1 or (level)d6.`
}

export function parseFormula(text: string, words: FormulaWords = {}): Result<Formula> {
  const reader = new FormulaReader(text.trim(), words)
  const formula = text.length > LIMITS.name * 2 || NOT_ARITHMETIC.test(reader.rest) ? undefined : reader.whole()
  if (formula === undefined || reader.rest) return fail(whyUnreadable(text.trim(), reader.rest, words))
  return withinLimits(text, formula)
}

export interface Quantity {
  formula: Formula
  unit: string
}

/** The first `ft` of `25 ft + 5 ft per level`. */
const REPEATED_UNIT = /(?<=\d)\s*([\p{L}']+?)s?\.?\s*(?=\+.*\d\s*\1s?(?![\p{L}\d]))/iu

/** A unit, and then any `per level` or cap. */
const UNIT_AND_TAIL = /^\s*(.*?)((?:\s+per\b|\s*\/|[\s,(]+(?:max|up to)).*)?$/is

/** A formula and its unit: `level*10 ft`, `10 ft per level`. Words, such as `Touch` or `10-40 ft`, are no quantity. */
export function parseQuantity(text: string, words: FormulaWords = {}): Quantity | undefined {
  if (text.length > LIMITS.name * 2 || NOT_ARITHMETIC.test(text.trim())) return undefined
  const plain = text.trim().replace(REPEATED_UNIT, '')
  const reader = new FormulaReader(plain, words)
  let formula = reader.whole()
  if (formula === undefined || /^\s*[\d/]/.test(reader.rest)) return undefined
  // “Will negates” is prose that happens to start with the name of a number.
  if (typeof formula === 'string' && reader.rest && /^\p{Lu}/u.test(plain)) return undefined

  const [, unit = '', tail = ''] = UNIT_AND_TAIL.exec(reader.rest) ?? []
  const after = new FormulaReader(tail, words)
  const [scale, cap] = [after.scale(), after.cap()]
  // With a second number among the words, there is no telling which of the two grows.
  if (scale && /\d/.test(unit)) return undefined
  const leftOver = after.rest.replace(/[\s.]/g, '')
  const isRead = unit.startsWith(leftOver) || leftOver.startsWith(unit || ' ')
  const isBracketed = /[)\]]$/.test(plain.slice(0, plain.length - reader.rest.length))
  if (scale && isRead) formula = isBracketed ? scaled(formula, scale) : lastTermScaled(formula, scale)
  if (cap !== undefined && isRead) formula = capped(formula, cap)
  return withinLimits(text, formula).ok ? { formula, unit: isRead ? unit : unit + tail } : undefined
}
