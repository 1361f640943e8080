import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'

export interface Dice {
  count: number
  sides: number
}

export type Variable = 'succ' | 'level'
export type Variables = Partial<Record<Variable, number>>
type Factor = number | Dice | Variable

/** A sum of products: `2d6+1`, `1d3*10`, `succ*3`. */
export type Formula = { sign: 1 | -1; factors: Factor[] }[]

const LARGEST_VALUE = 1e9

function parseFactor(text: string): Factor | undefined {
  if (/^\d{1,7}$/.test(text)) return Number(text)
  if (/^(succ|success|successes)$/.test(text)) return 'succ'
  if (text === 'level') return 'level'
  const dice = /^(\d{0,7})d(\d{1,7}|%)$/.exec(text)
  return dice ? { count: Number(dice[1] || 1), sides: dice[2] === '%' ? 100 : Number(dice[2]) } : undefined
}

export function parseFormula(text: string): Result<Formula> {
  const unreadable = fail(`“${text}” is not a formula such as 3, 2d6+1 or succ*10.`)
  const plain = text.toLowerCase().replace(/[[\]]/g, '').replace(/[x×]/g, '*').replace(/[−–]/g, '-')
  const formula: Formula = []
  for (const term of plain.trim().split(/(?=[+-])/)) {
    const factors = term
      .replace(/^[+-]/, '')
      .split('*')
      .map((factor) => parseFactor(factor.trim()))
    if (!factors.every((factor) => factor !== undefined)) return unreadable
    formula.push({ sign: term.startsWith('-') ? -1 : 1, factors })
  }
  const dice = diceIn(formula)
  if (dice.some(({ count, sides }) => count < 1 || sides < 2 || sides > LIMITS.sides))
    return fail(`“${text}” needs at least one die, of 2 to ${LIMITS.sides} sides.`)
  if (dice.reduce((all, { count }) => all + count, 0) > LIMITS.dice)
    return fail(`“${text}” rolls more than the limit of ${LIMITS.dice} dice.`)
  const sizes = formula.map((term) => ({ ...term, sign: 1 as const }))
  if (evaluate(sizes, { succ: LIMITS.dice, level: LIMITS.dice }, highest) > LARGEST_VALUE)
    return fail(`“${text}” can come to more than the limit of a billion.`)
  return ok(formula)
}

export const formatDice = ({ count, sides }: Dice): string => `${count}d${sides}`

export const formatFormula = (formula: Formula): string =>
  formula
    .map(({ sign, factors }, index) => {
      const product = factors.map((factor) => (typeof factor === 'object' ? formatDice(factor) : factor)).join('*')
      return (sign < 0 ? '-' : index > 0 ? '+' : '') + product
    })
    .join('')

export const diceIn = (formula: Formula): Dice[] =>
  formula.flatMap((term) => term.factors.filter((factor) => typeof factor === 'object'))

export const highest = ({ count, sides }: Dice): number => count * sides

/** A variable that the caller has no value for counts as 1. */
export function evaluate(formula: Formula, variables: Variables, totalOf: (dice: Dice) => number): number {
  const valueOf = (factor: Factor) =>
    typeof factor === 'number' ? factor : typeof factor === 'string' ? (variables[factor] ?? 1) : totalOf(factor)
  return formula.reduce(
    (sum, { sign, factors }) => sum + factors.reduce<number>((product, factor) => product * valueOf(factor), sign),
    0,
  )
}

/** Twice the dice and twice every fixed part. */
export const doubled = (formula: Formula): Formula =>
  formula.map((term) => {
    const { factors } = term
    const dice = factors.find((factor) => typeof factor === 'object')
    if (dice && dice.count * 2 <= LIMITS.dice)
      return { ...term, factors: factors.with(factors.indexOf(dice), { ...dice, count: dice.count * 2 }) }
    const fixed = factors.find((factor) => typeof factor === 'number')
    return { ...term, factors: fixed === undefined ? [...factors, 2] : factors.with(factors.indexOf(fixed), fixed * 2) }
  })

const FACTOR = String.raw`(?:\d*d(?:\d+|%)|\d+|\[?succ(?:ess(?:es)?)?\b\]?|level\b)`
const QUANTITY = new RegExp(String.raw`^(${FACTOR}(?:\s*[-+*x×]\s*${FACTOR})*)(?![.,/]?\d)\s*(.*)$`, 'is')

export interface Quantity {
  formula: Formula
  unit: string
}

/** A formula and whatever unit follows it: `succ*10 ft`. Words alone, such as `Touch`, are no quantity. */
export function parseQuantity(text: string): Quantity | undefined {
  const match = QUANTITY.exec(text.trim())
  const formula = match?.[1] ? parseFormula(match[1]) : undefined
  return formula?.ok ? { formula: formula.value, unit: match?.[2] ?? '' } : undefined
}

/** For text that was checked when it entered the campaign. */
export function trusted<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error)
  return result.value
}
