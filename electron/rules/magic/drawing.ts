import type { Table } from '../../../shared/library'
import { listOf, signed } from '../../../shared/text'
import { GM } from '../engine/asking'
import type { Play, Procedure } from '../engine/play'
import { note, record } from '../engine/recording'
import { rollText } from '../party/rolling'
import { linkedTables } from './linked-tables'
import { rowsFor } from './tables'
import { offerRowDice } from './text-dice'

const DEEPEST_LINK = 2

/** Rolls on a table and logs what it says, with none of the rows' consequences. Gives back the rows' names. */
export function* drawFrom(play: Play, table: Table, modifier = 0, depth = 0): Procedure<string> {
  const label = `${table.name}${modifier ? ` ${signed(modifier)}` : ''}`
  const total =
    (yield* rollText(play, table.dice, { topic: `draw ${table.id}`, who: GM, label, game: table.game })) + modifier
  const rows = rowsFor(table.rows, total)
  for (const { name, text } of rows) record(play, { type: 'mishap', name, total, text })
  for (const row of rows) yield* offerRowDice(play, GM, { ...row, damage: undefined })
  if (rows.length === 0) note(play, `${table.name} has no row for ${total}`)
  for (const next of depth < DEEPEST_LINK ? linkedTables(play.before, table, rows) : [])
    yield* drawFrom(play, next, 0, depth + 1)
  return listOf(rows.map(({ name }) => name))
}
