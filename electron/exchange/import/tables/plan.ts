import type { Row, Table } from '../../../../shared/library'
import { fold, listOf } from '../../../../shared/text'
import { distributionOf } from '../../../rules/core/distribution'
import { parseFormula } from '../../../rules/core/formula'
import type { Game } from '../../../rules/core/game'
import { rowProblem, type Draft } from '../../../rules/core/library'
import { rowFinder } from '../../../rules/core/tables'
import type { Candidate } from '../duplicates'
import type { FoundTable } from '../findings'
import { consequencesIn } from './consequences'
import { diceToFit } from './dice'

export interface TablePlan {
  candidates: Candidate<Table>[]
  /** How many rows have wording that offers a consequence. */
  offers: number
  notes: string[]
}

const MOST_GAPS_LISTED = 8

function gapNote({ name, dice, rows }: Draft<Table>): string[] {
  const formula = parseFormula(dice)
  const totals = formula.ok ? [...(distributionOf(formula.value)?.keys() ?? [])] : []
  const rowsFor = rowFinder(rows)
  const gaps = totals.filter((total) => rowsFor(total).length === 0).toSorted((a, b) => a - b)
  const listed = [...gaps.slice(0, MOST_GAPS_LISTED).map(String), ...(gaps.length > MOST_GAPS_LISTED ? ['others'] : [])]
  return gaps.length > 0 ? [`${name} has no row for ${listOf(listed, 'or')}.`] : []
}

/** A row keeps the consequences of its namesake in the table that it replaces, where the file gives it none. */
function rowsOver(rows: Row[], old: Row[]): Row[] {
  const namesakes = new Map(old.map((row) => [fold(row.name).replace(/!$/, ''), row]))
  return rows.map((row) => {
    const merged = { ...namesakes.get(fold(row.name).replace(/!$/, '')), ...row }
    return rowProblem(merged) ? row : merged
  })
}

export function planTables(tables: FoundTable[], game: Game, takesConsequences: boolean): TablePlan {
  const plan: TablePlan = { candidates: [], offers: 0, notes: [] }
  for (const { where, name, ...table } of tables) {
    const dice = table.dice ?? diceToFit(table.rows, game.tableSlots)
    const rows = table.rows.map((row) => {
      const offered = consequencesIn(row)
      if (Object.keys(offered).some((key) => !(key in row))) plan.offers++
      return takesConsequences ? { ...offered, ...row } : row
    })
    const draft: Draft<Table> = { game: game.id, name, origin: 'homebrew', dice, rows }
    plan.candidates.push({ where, draft, over: (old) => ({ ...draft, rows: rowsOver(rows, old.rows) }) })
    if (!table.dice) plan.notes.push(`${name} names no dice, so it will be rolled on ${dice}.`)
    plan.notes.push(...gapNote(draft))
  }
  return plan
}
