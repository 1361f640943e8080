import type { Row, Table } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import { fold, listOf } from '../../../../shared/text'
import { rowProblem, tableProblem, type Draft } from '../../../rules/magic/library-checks'
import { coverageOf } from '../../../rules/magic/table-check'
import type { Game } from '../../../rules/model/game'
import type { SortedList } from '../interpret/sorting'
import type { RowContent } from '../interpret/tables/rows'
import type { Skipped } from '../read/findings'
import { rangesFromDate } from '../words/dates'
import { diceToFit, withOpenEnds } from '../words/dice'
import { caseFor, shortened } from '../words/names'
import { freeName, type Candidate } from './duplicates'
import type { PlannedItem } from './preview'
import { planRows, rowItems, withGuesses, type Renaming, type Setting } from './rows'
import { isTicked } from './ticks'

export interface TableCandidate extends Candidate<Table> {
  list: string
  where: string
  /** The name by which the rest of the import refers to it. */
  knownAs: string
  notes: string[]
  skipped: Skipped[]
  guessCount: number
  /** `rows` are those of the table as it will be, which may have kept something of the one that it replaces. */
  items(rows: Row[], nameOf: Renaming): PlannedItem[]
}

const UNTITLED = 'Imported table'

export function coverageNotes(table: Draft<Table>): string[] {
  const { gaps, overlaps, passesDice } = coverageOf(table)
  return [
    ...(gaps.length > 0 ? [`It has no row for ${listOf(gaps, 'or')}.`] : []),
    ...(passesDice ? [`Its last rows are past ${table.dice}, so only a modifier reaches them.`] : []),
    ...(overlaps.length > 0 ? [`Rows overlap on ${listOf(overlaps)}, where a roll takes each of them.`] : []),
  ]
}

const rowName = ({ name }: RowContent) => fold(name).replace(/!$/, '')

/** A row keeps the consequences of its namesake in the table that it replaces, where the file gives it none. */
function rowsOver(rows: Row[], old: Row[], game: Game): Row[] {
  const namesakes = new Map(old.map((row) => [rowName(row), row]))
  return rows.map((row) => {
    const merged = { ...namesakes.get(rowName(row)), ...row }
    return rowProblem(merged, game) ? row : merged
  })
}

function planTable(setting: Setting, list: SortedList, name: string): TableCandidate {
  const { world, game, choices } = setting
  const planned = planRows(setting, list)
  const { hasRolls } = planned
  const ticked = planned.rows.filter(({ key }) => isTicked(choices, key))
  const closed = ticked.flatMap((row) => {
    const content = withGuesses(setting, row)
    return row.ranges.map((range) => ({ ...range, ...content }))
  })
  const given = choices.lists?.[list.id]?.dice ?? list.dice
  const reach = planned.rows.flatMap(({ ranges }) => ranges)
  const dice = given ?? (reach.length > 0 ? diceToFit(reach, game.tableSlots) : '1d6')
  const rows = (list.dice ? withOpenEnds(list.dice, closed) : closed).toSorted((a, b) => a.min - b.min)
  const draft: Draft<Table> = { game: game.id, name, origin: 'homebrew', dice, rows }
  const problem = tableProblem(world, draft)
  const notes = [
    ...(hasRolls ? [] : ['It has no rolls, so its rows are numbered in order.']),
    ...(given || !hasRolls ? [] : [`It names no dice, so it will be rolled on ${dice}.`]),
    ...(list.records.some(({ roll = '' }) => rangesFromDate(roll).length > 0)
      ? ['A spreadsheet turned some of its rolls into dates, which are read back as ranges.']
      : []),
    ...(problem ? [] : coverageNotes(draft)),
  ]
  return {
    list: list.id,
    where: list.where,
    draft,
    knownAs: name,
    over: (old) => ({ ...draft, rows: rowsOver(rows, old.rows, game) }),
    problem,
    notes,
    skipped: planned.rows.flatMap(({ where, problem: reason }) => (reason ? { where, reason } : [])),
    guessCount: ticked.reduce((sum, { guesses }) => sum + guesses.length, 0),
    items: (final, nameOf) => rowItems(choices, planned, final, nameOf),
  }
}

/** A name that the file does not give, or gives twice, is numbered: those are different tables, not duplicates. */
function namesFor({ world, game, choices }: Omit<Setting, 'links'>, lists: SortedList[]): string[] {
  const held = new Set(
    Object.values(world.state.tables).flatMap((table) => (table.game === game.id ? fold(table.name) : [])),
  )
  const used = new Set<string>()
  return lists.map(({ id, name, title }) => {
    const found = shortened((name || title).replace(/\s+/g, ' ').trim(), LIMITS.name)
    const isTaken = (each: string) => used.has(fold(each)) || (!found && held.has(fold(each)))
    const own = caseFor([found])(found) || UNTITLED
    const chosen = choices.lists?.[id]?.name?.trim() ?? (isTaken(own) ? freeName(own, isTaken).name : own)
    used.add(fold(chosen))
    return chosen
  })
}

export function planTables(about: Omit<Setting, 'links'>, lists: SortedList[]): TableCandidate[] {
  const names = namesFor(about, lists)
  const links = new Map<string, string>(
    lists.flatMap(({ anchor, name, title }, index) =>
      [anchor, name || title].flatMap((key) => (key ? [[fold(key), names[index] ?? ''] as const] : [])),
    ),
  )
  return lists.map((list, index) => planTable({ ...about, links }, list, names[index] ?? UNTITLED))
}
