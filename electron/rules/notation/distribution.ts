import type { Dice, Formula } from './formula'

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
  for (let rolled = 0; rolled < count; rolled++) totals = combine(totals, die, (a, b) => a + b)
  return totals
}

/** `undefined` when the formula has too many outcomes to count at once. Variables count as 1. */
export function distributionOf(formula: Formula): Distribution | undefined {
  let sum = certain(0)
  for (const { sign, factors } of formula) {
    let product = certain(sign)
    for (const factor of factors) {
      if (typeof factor === 'object' && (factor.count * factor.sides) ** 2 > MOST_PAIRS) return undefined
      const next =
        typeof factor === 'object' ? distributionOfDice(factor) : certain(typeof factor === 'number' ? factor : 1)
      if (product.size * next.size > MOST_PAIRS) return undefined
      product = combine(product, next, (a, b) => a * b)
    }
    if (sum.size * product.size > MOST_PAIRS) return undefined
    sum = combine(sum, product, (a, b) => a + b)
  }
  return sum
}

export function chanceThat(distribution: Distribution, holds: (total: number) => boolean): number {
  let chance = 0
  for (const [total, each] of distribution) if (holds(total)) chance += each
  return chance
}
