import type { TableSlot } from '../../../shared/fields'
import type { Row, Table } from '../../../shared/library'
import type { World } from '../engine/play'
import { tableChoice } from '../model/house-rules'
import { lookUp } from '../model/state'
import { distributionOf } from '../notation/distribution'
import { parseFormula } from '../notation/parse-formula'

type Rollable = Pick<Table, 'dice' | 'rows'>

export const tableIn = (world: World, slot: TableSlot): Table | undefined =>
  lookUp(world.state.tables, tableChoice(world, slot))

/** The totals that each row takes. One past either end of the table takes that end's row. */
function reachOf(rows: readonly Row[]): [from: number, to: number][] {
  const lowest = Math.min(...rows.map(({ min }) => min))
  const highest = Math.max(...rows.map(({ max }) => max ?? Infinity))
  return rows.map(({ min, max }) => [
    min === lowest ? -Infinity : min,
    max === null || max === highest ? Infinity : max,
  ])
}

export function rowsFor(rows: readonly Row[], total: number): Row[] {
  return reachOf(rows).flatMap(([from, to], index) =>
    total >= from && total <= to ? rows.slice(index, index + 1) : [],
  )
}

/** How many of the sorted numbers are below the bound. */
export function countBelow(sorted: ArrayLike<number>, bound: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((sorted[middle] ?? 0) < bound) low = middle + 1
    else high = middle
  }
  return low
}

/** Every total that the dice can give, in order, and the chance of falling short of each. */
export function totalsOf(dice: string): { totals: Float64Array; below: number[] } | undefined {
  const formula = parseFormula(dice)
  const chances = formula.ok ? distributionOf(formula.value) : undefined
  if (!chances) return undefined
  const totals = Float64Array.from(chances.keys()).sort()
  const below = [0]
  for (const total of totals) below.push((below.at(-1) ?? 0) + (chances.get(total) ?? 0))
  return { totals, below }
}

/** Gives each row's exact chance under any modifier. `undefined` when the dice cannot be counted. */
export function rowOdds({ dice, rows }: Rollable): ((modifier?: number) => number[]) | undefined {
  const counted = totalsOf(dice)
  if (!counted) return undefined
  const reach = reachOf(rows)
  const chanceBelow = (bound: number) => counted.below[countBelow(counted.totals, bound)] ?? 0
  return (modifier = 0) =>
    reach.map(([from, to]) => Math.max(0, chanceBelow(to + 1 - modifier) - chanceBelow(from - modifier)))
}

/** The rows that a mishap could bring now, by name. */
export function mishapsInReach(world: World, slot: TableSlot) {
  const table = tableIn(world, slot)
  const chances = table && rowOdds(table)?.()
  return table?.rows.map(({ name }, index) => ({ name, chance: chances?.[index] ?? 0, castsAway: 0 })) ?? []
}
