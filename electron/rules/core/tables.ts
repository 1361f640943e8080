import type { TableSlot } from '../../../shared/fields'
import type { Row, Table } from '../../../shared/library'
import { distributionOf } from './distribution'
import { parseFormula } from './formula'
import { tableChoice } from './house-rules'
import type { World } from './play'
import { lookUp } from './state'

export const tableIn = (world: World, slot: TableSlot): Table | undefined =>
  lookUp(world.state.tables, tableChoice(world, slot))

const holds = (row: Row, total: number) => total >= row.min && total <= (row.max ?? Infinity)

/** Finds the rows for a total. One past either end of the table takes that end's row. */
export function rowFinder(rows: readonly Row[]): (total: number) => Row[] {
  const lowest = Math.min(...rows.map(({ min }) => min))
  const highest = Math.max(...rows.map(({ max }) => max ?? Infinity))
  return (total) => rows.filter((row) => holds(row, Math.max(lowest, Math.min(highest, total))))
}

/** Each row's exact chance, or `undefined` when the dice cannot be counted. */
export function rowChances({ dice, rows }: Pick<Table, 'dice' | 'rows'>, modifier = 0): number[] | undefined {
  const formula = parseFormula(dice)
  const totals = formula.ok ? distributionOf(formula.value) : undefined
  if (!totals) return undefined
  const rowsFor = rowFinder(rows)
  const chances = new Map<Row, number>()
  for (const [total, chance] of totals)
    for (const row of rowsFor(total + modifier)) chances.set(row, (chances.get(row) ?? 0) + chance)
  return rows.map((row) => chances.get(row) ?? 0)
}

/** The rows that a mishap could bring now, by name. */
export function mishapsInReach(world: World, slot: TableSlot) {
  const table = tableIn(world, slot)
  const chances = table && rowChances(table)
  return table?.rows.map(({ name }, index) => ({ name, chance: chances?.[index] ?? 0, castsAway: 0 })) ?? []
}
