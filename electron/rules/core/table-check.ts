import type { TableCheck, TableDraft } from '../../../shared/ipc/library'
import { distributionOf } from './distribution'
import { parseFormula } from './formula'
import { tableProblem } from './library'
import type { World } from './play'
import { rowChances, rowFinder } from './tables'

/** `[1, 2, 3, 7]` reads `1–3` and `7`. */
function asRanges(totals: number[]): string[] {
  const runs: [number, number][] = []
  for (const total of totals) {
    const run = runs.at(-1)
    if (run && run[1] === total - 1) run[1] = total
    else runs.push([total, total])
  }
  return runs.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`))
}

/** What an editor should show beside a table: its fault, its gaps and overlaps, and each row's chance. */
export function checkTable(world: World, table: TableDraft): TableCheck {
  const dice = parseFormula(table.dice)
  const rolled = [...((dice.ok && distributionOf(dice.value)) || []).keys()]
  const top = Math.max(...rolled)
  // Rows above the dice are reached with a modifier, so they are checked too.
  const highest = Math.min(top + 200, Math.max(...table.rows.map(({ min, max }) => max ?? min)))
  const beyond = Array.from(
    { length: rolled.length > 0 ? Math.max(0, highest - top) : 0 },
    (_, index) => top + index + 1,
  )
  const totals = [...rolled, ...beyond].toSorted((a, b) => a - b)
  const rowsFor = rowFinder(table.rows)
  const counts = totals.map(
    (total) => rowsFor(total).filter(({ min, max }) => total >= min && total <= (max ?? Infinity)).length,
  )
  return {
    problem: tableProblem(world, table) ?? null,
    chances: (table.rows.length > 0 && rowChances(table)) || null,
    gaps: asRanges(totals.filter((_, index) => counts[index] === 0)),
    overlaps: asRanges(totals.filter((_, index) => (counts[index] ?? 0) > 1)),
  }
}
