import { LIMITS } from '../../../shared/limits'

export interface Dice {
  count: number
  sides: number
}

/** `max` is the lesser of its sides: `level max 10` is the level, up to 10. */
export type Operator = '+' | '-' | '*' | '/' | 'max'

/** A number, the name of a variable, dice, or two formulas joined. */
export type Formula =
  number | string | { count: Formula; sides: number } | { operator: Operator; left: Formula; right: Formula }

export type Variables = Record<string, number>

/** Division rounds down, as halves do in every game here. */
export const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? 0 : Math.floor(left / right)),
  max: Math.min,
}

export const joined = (left: Formula, operator: Operator, right: Formula): Formula => ({ operator, left, right })

export function partsOf(formula: Formula): Formula[] {
  if (typeof formula !== 'object') return [formula]
  const inner = 'sides' in formula ? [formula.count] : [formula.left, formula.right]
  return [formula, ...inner.flatMap(partsOf)]
}

export const variablesIn = (formula: Formula): string[] => [
  ...new Set(partsOf(formula).filter((part) => typeof part === 'string')),
]

export const hasDice = (formula: Formula): boolean =>
  partsOf(formula).some((part) => typeof part === 'object' && 'sides' in part)

/** Every variable at one value, for judging a formula before anyone rolls it. */
export const allAt = (formula: Formula, value: number): Variables =>
  Object.fromEntries(variablesIn(formula).map((name) => [name, value]))

export const highest = ({ count, sides }: Dice): number => count * sides

/** `totalOf` is given the dice in the order written. */
export function evaluate(formula: Formula, variables: Variables, totalOf: (dice: Dice) => number): number {
  if (typeof formula === 'number') return formula
  if (typeof formula === 'string') return variables[formula] ?? 0
  if ('sides' in formula) {
    const count = Math.min(evaluate(formula.count, variables, totalOf), LIMITS.dice)
    return count > 0 ? totalOf({ count, sides: formula.sides }) : 0
  }
  const left = evaluate(formula.left, variables, totalOf)
  return OPERATIONS[formula.operator](left, evaluate(formula.right, variables, totalOf))
}

export function diceIn(formula: Formula, variables: Variables): Dice[] {
  const dice: Dice[] = []
  evaluate(formula, variables, (each) => dice.push(each))
  return dice
}

export const formatDice = ({ count, sides }: Dice): string => `${count}d${sides}`

const BINDING: Record<Operator, number> = { max: 0, '+': 1, '-': 1, '*': 2, '/': 2 }

/** Text that `parseFormula` reads back. `least` is how tightly its surroundings bind. */
export function formatFormula(formula: Formula, least = 0): string {
  if (typeof formula !== 'object') return String(formula)
  if ('sides' in formula) {
    const count = formatFormula(formula.count)
    return `${typeof formula.count === 'number' ? count : `(${count})`}d${formula.sides}`
  }
  const { operator, left, right } = formula
  const binding = BINDING[operator]
  const sign = operator === 'max' ? ' max ' : operator
  const text = formatFormula(left, binding || 1) + sign + formatFormula(right, binding + 1)
  return binding < least ? `(${text})` : text
}

/** Twice the dice and twice every fixed part. */
export function doubled(formula: Formula): Formula {
  if (typeof formula === 'number') return formula * 2
  if (typeof formula === 'string') return joined(formula, '*', 2)
  if ('sides' in formula) return { ...formula, count: doubled(formula.count) }
  const { operator, left, right } = formula
  if (operator === '/') return joined(formula, '*', 2)
  if (operator !== '*') return joined(doubled(left), operator, doubled(right))
  return hasDice(left) ? joined(doubled(left), '*', right) : joined(left, '*', doubled(right))
}
