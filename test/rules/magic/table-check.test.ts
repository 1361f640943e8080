import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changeLibrary } from '../../../electron/rules/magic/library'
import { checkTable } from '../../../electron/rules/magic/table-check'
import { rowOdds, rowsFor } from '../../../electron/rules/magic/tables'
import { play } from '../../support/scenario'

const tableOf = (dice, ranges) => ({
  game: 'blade',
  name: 'Test',
  origin: 'homebrew',
  dice,
  rows: ranges.map(([min, max]) => ({ min, max, name: 'Row', text: '' })),
})

test('the editor is told of gaps and overlaps, above the dice too', () => {
  const check = checkTable(
    play().world,
    tableOf('1d6', [
      [2, 3],
      [3, 4],
      [8, null],
    ]),
  )
  expect(check).toMatchObject({ problem: null, gaps: ['1', '5–7'], overlaps: ['3'] })
})

test('each row’s chance is what rolling every pair of dice gives', () => {
  const range = fc
    .tuple(fc.integer({ min: 0, max: 15 }), fc.option(fc.nat(4)))
    .map(([min, more]) => [min, more === null ? null : min + more])
  const totals = Array.from({ length: 36 }, (_, pair) => 2 + Math.floor(pair / 6) + (pair % 6))
  fc.assert(
    fc.property(fc.array(range, { minLength: 1, maxLength: 5 }), fc.nat(5), (ranges, modifier) => {
      const table = tableOf('2d6', ranges)
      const counted = table.rows.map(
        (row) => totals.filter((total) => rowsFor(table.rows, total + modifier).includes(row)).length,
      )
      expect(rowOdds(table)(modifier).map((chance) => Math.round(chance * 36))).toEqual(counted)
    }),
    { seed: 1 },
  )
})

test('the largest table, and dice with very many totals, are checked', () => {
  const large = tableOf(
    '1d100*200+1d200-200',
    Array.from({ length: 20_000 }, (_, n) => [n + 1, n + 1]),
  )
  expect(checkTable(play().world, large)).toMatchObject({ gaps: [], overlaps: [] })
  expect(checkTable(play().world, tableOf('1d1000*1d1000', [[1, null]])).chances[0]).toBeCloseTo(1)
})

test('editing a table changes the rows that were edited, and leaves the others as they were', () => {
  const game = play()
  const old = game.state.tables['blade-mishaps']
  const edited = {
    ...structuredClone(old),
    rows: structuredClone(old.rows)
      .with(0, { ...old.rows[0], name: 'Puff' })
      .slice(0, 11),
  }
  game.run((draft) => changeLibrary(draft, { title: 'Edit', tables: [edited] }))
  expect(game.state.tables[old.id]).toEqual(edited)
  expect(game.state.tables[old.id].rows[5]).toBe(old.rows[5])
})
