import { HEADING, NAME, TEXT } from '../../read/findings'
import { isBareName, withoutLastRemark } from '../../words/names'
import type { Corrector, Words } from '../corrections'
import { cellsFor, typedAs, wordsFor, type Layout, type SpellRecord } from './cells'
import { columnOptions } from './columns'
import { cellAsLine } from './draft'
import { spellRecords } from './records'

const retyped = (record: SpellRecord, words: Words): SpellRecord => ({
  ...record,
  typed: { ...record.typed, ...words },
})

/** The wording is read as a list of one would be. The new spell stays under the heading of the old. */
function cutFrom({ vocabulary }: Layout, record: SpellRecord, wording: string): SpellRecord {
  const { where } = record
  const [first = '', rest = ''] = wording.split(/\n+(.*)/s)
  const isNamed = isBareName(withoutLastRemark(first))
  const cells = new Map(
    isNamed
      ? [
          [NAME, first],
          [TEXT, rest],
        ]
      : [[TEXT, wording]],
  )
  const [read] = spellRecords(vocabulary, { where, records: [{ where, cells, isProse: true }] })
  const typed = [...(read?.cells ?? [])].map(([header, cell]) => [vocabulary.meaningOf(header), cell])
  const heading = [...record.cells].filter(([header]) => header === HEADING)
  return { ...record, cells: new Map(heading), typed: Object.fromEntries(typed) }
}

/** The spell above takes each field that it lacks. All else goes into its text. */
function joined(layout: Layout, above: SpellRecord, record: SpellRecord): SpellRecord {
  const keys = columnOptions(layout.game).map(({ id }) => id)
  const taken: Words = {}
  const lines = [wordsFor(layout, record, 'name'), wordsFor(layout, record, 'text')]
  for (const key of keys.filter((each) => each !== 'name' && each !== 'text')) {
    const held = cellsFor(layout, above, key).map(([, text]) => text)
    const cells = cellsFor(layout, record, key).filter(([, text]) => !held.includes(text))
    if (cells[0] && held.length === 0 && key !== 'extra') taken[typedAs(layout, key)] = cells[0][1]
    else lines.push(...cells.map(cellAsLine))
  }
  const text = [wordsFor(layout, above, 'text'), lines.filter(Boolean).join('\n')].join('\n\n')
  return retyped(above, { ...taken, text })
}

export const spellCorrector = (layout: Layout): Corrector<SpellRecord> => ({
  retyped,
  cutFrom: (record, wording) => cutFrom(layout, record, wording),
  joined: (above, record) => joined(layout, above, record),
})
