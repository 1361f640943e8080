import type { TableCheck, TableDraft } from '../../../shared/ipc/library'
import type { World } from '../engine/play'
import { tableProblem } from './library-checks'
import { countBelow, rowOdds, totalsOf } from './tables'

const MOST_MODIFIER = 200
const MOST_RANGES = 8

/** `[1, 2, 3, 7]` reads `1–3` and `7`. */
function asRanges(totals: number[]): string[] {
  const runs: [number, number][] = []
  for (const total of totals) {
    const run = runs.at(-1)
    if (run && run[1] === total - 1) run[1] = total
    else runs.push([total, total])
  }
  return runs.slice(0, MOST_RANGES).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`))
}

/** The totals that no row holds, and those that several do. */
export function coverageOf(
  table: Pick<TableDraft, 'dice' | 'rows'>,
): Pick<TableCheck, 'gaps' | 'overlaps' | 'passesDice'> {
  const rolled = Array.from(totalsOf(table.dice)?.totals ?? [])
  const top = rolled.at(-1) ?? Infinity
  // Rows above the dice are reached with a modifier, so they are checked too.
  const beyond = Math.min(MOST_MODIFIER, Math.max(...table.rows.map(({ min, max }) => max ?? min)) - top)
  const totals = rolled.concat(Array.from({ length: Math.max(0, beyond) }, (_, index) => top + index + 1))
  const starts = Float64Array.from(table.rows, ({ min }) => min).sort()
  const ends = Float64Array.from(table.rows, ({ min, max }) => Math.max(min - 1, max ?? Infinity)).sort()
  const counts = totals.map((total) => countBelow(starts, total + 1) - countBelow(ends, total))
  return {
    passesDice: beyond > 0,
    gaps: asRanges(totals.filter((_, index) => counts[index] === 0)),
    overlaps: asRanges(totals.filter((_, index) => (counts[index] ?? 0) > 1)),
  }
}

/** What an editor shows beside a table. */
export const checkTable = (world: World, table: TableDraft): TableCheck => ({
  ...coverageOf(table),
  problem: tableProblem(world, table) ?? null,
  chances: rowOdds(table)?.() ?? null,
})
