import { OPERATIONS, type Dice, type Formula } from './formula'

/** Each possible total, and its exact chance. */
export type Distribution = Map<number, number>

const MOST_PAIRS = 2_000_000

const certain = (value: number): Distribution => new Map([[value, 1]])

function combine(left: Distribution, right: Distribution, join: (a: number, b: number) => number): Distribution {
  const totals: Distribution = new Map()
  for (const [a, chanceOfA] of left)
    for (const [b, chanceOfB] of right) totals.set(join(a, b), (totals.get(join(a, b)) ?? 0) + chanceOfA * chanceOfB)
  return totals
}

export function distributionOfDice({ count, sides }: Dice): Distribution {
  const die: Distribution = new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]))
  let totals = certain(0)
  for (let rolled = 0; rolled < count; rolled++) totals = combine(totals, die, OPERATIONS['+'])
  return totals
}

/** `undefined` when the formula depends on who rolls it, or has too many outcomes to count at once. */
export function distributionOf(formula: Formula): Distribution | undefined {
  if (typeof formula !== 'object') return typeof formula === 'number' ? certain(formula) : undefined
  if ('sides' in formula) {
    const { count, sides } = formula
    const countable = typeof count === 'number' && (count * sides) ** 2 <= MOST_PAIRS
    return countable ? distributionOfDice({ count, sides }) : undefined
  }
  const [left, right] = [distributionOf(formula.left), distributionOf(formula.right)]
  if (!left || !right || left.size * right.size > MOST_PAIRS) return undefined
  return combine(left, right, OPERATIONS[formula.operator])
}

export function chanceThat(distribution: Distribution, holds: (total: number) => boolean): number {
  let chance = 0
  for (const [total, each] of distribution) if (holds(total)) chance += each
  return chance
}
