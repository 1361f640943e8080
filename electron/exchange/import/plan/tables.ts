import type { Row, Table } from '../../../../shared/library'
import { fold, listOf } from '../../../../shared/text'
import { rowProblem, type Draft } from '../../../rules/magic/library-checks'
import { coverageOf } from '../../../rules/magic/table-check'
import type { Game } from '../../../rules/model/game'
import { consequencesIn } from '../interpret/tables/consequences'
import { diceToFit } from '../interpret/tables/dice'
import type { FoundTable } from '../read/findings'
import type { Candidate } from './duplicates'

export interface TablePlan {
  candidates: Candidate<Table>[]
  /** How many rows have wording that offers a consequence. */
  offers: number
  notes: string[]
}

function gapNote(table: Draft<Table>): string[] {
  const { gaps } = coverageOf(table)
  return gaps.length > 0 ? [`${table.name} has no row for ${listOf(gaps, 'or')}.`] : []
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
