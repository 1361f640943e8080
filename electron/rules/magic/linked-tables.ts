import type { Row, Table } from '../../../shared/library'
import { identityOf } from '../model/saved-state'
import type { State } from '../model/state'

export type NamedTable = Pick<Table, 'game' | 'name'>

export const tableCalled = ({ tables }: State, wanted: NamedTable): Table | undefined =>
  Object.values(tables).find((table) => identityOf(table) === identityOf(wanted))

/** The tables that these rows send the roll on to. They go by name, since a pack holds no ids. */
export const linkedTables = (state: State, { game }: Table, rows: Row[]): Table[] =>
  rows.flatMap(({ rollsOn: name }) => (name && tableCalled(state, { game, name })) || [])

const rowsLinking = ({ game, rows }: Table, to: Table) =>
  rows.filter(({ rollsOn: name }) => name && identityOf({ game, name }) === identityOf(to))

export const tablesLinkingTo = ({ tables }: State, table: Table): Table[] =>
  Object.values(tables).filter((other) => other.id !== table.id && rowsLinking(other, table).length > 0)

/** Points the rows that named a table at its new name. */
export function followRename({ tables }: State, old: Table, renamed: Table): void {
  if (old.name === renamed.name || old.game !== renamed.game) return
  for (const table of Object.values(tables)) for (const row of rowsLinking(table, old)) row.rollsOn = renamed.name
}
