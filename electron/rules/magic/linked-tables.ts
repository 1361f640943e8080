import type { Row, Table } from '../../../shared/library'
import { identityOf } from '../model/saved-state'
import type { State } from '../model/state'

/** The tables that these rows send the roll on to. They go by name, since a pack holds no ids. */
export function linkedTables({ tables }: State, { game }: Table, rows: Row[]): Table[] {
  return rows.flatMap(({ rollsOn: name }) => {
    const isNamed = (table: Table) => name && identityOf(table) === identityOf({ game, name })
    return Object.values(tables).find(isNamed) ?? []
  })
}

export const tablesLinkingTo = (state: State, { id }: Table): Table[] =>
  Object.values(state.tables).filter(
    (other) => other.id !== id && linkedTables(state, other, other.rows).some((linked) => linked.id === id),
  )

/** Points the rows that named a table at its new name. */
export function followRename({ tables }: State, old: Table, renamed: Table): void {
  if (old.name === renamed.name || old.game !== renamed.game) return
  for (const { game, rows } of Object.values(tables))
    for (const row of rows)
      if (row.rollsOn && identityOf({ game, name: row.rollsOn }) === identityOf(old)) row.rollsOn = renamed.name
}
