import type { Row, Table, TableSlot } from '../../kit'
import { ID } from './sheet'

export type Outline = [width: number, name: string, text: string, consequences?: Partial<Row>]

/** A table of Spellwarden's own, from each row's width on the d100. */
export function percentileTable(slot: TableSlot, name: string, outlines: Outline[]): Table {
  let max = 0
  const rows = outlines.map(([width, rowName, text, consequences]) => {
    max += width
    return { min: max - width + 1, max, name: rowName, text, ...consequences }
  })
  return { id: slot.default, game: ID, name, origin: 'spellwarden', dice: slot.dice, rows }
}
