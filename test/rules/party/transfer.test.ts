import { expect, test } from 'vitest'
import { adopt, characterFile, characterFileSchema } from '../../../electron/rules/party/transfer'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

const fileOf = (game, name) =>
  characterFileSchema.parse(JSON.parse(JSON.stringify(characterFile(game.world, game.character(name)))))
const bring = (game, file) => game.run((draft) => adopt(draft, file))

test('a character arrives with their numbers and their homebrew spells', () => {
  const [from, to] = [play(SELA, 'hurt Sela 3'), play(MIRA)]
  bring(to, fileOf(from, 'Sela'))
  expect(to.values('Sela')).toEqual(from.values('Sela'))
  expect(to.type('Sela Veil 10 8').timer('Veil').left).toBe('1 h')
})

test('where the library has a spell of that name, they learn the library’s', () => {
  const to = play('spell Veil argosa duration 5m')
  bring(to, fileOf(play(SELA), 'Sela'))
  expect(to.text).toContain('0 of them new')
  expect(to.type('Sela Veil 10 8').timer('Veil').left).toBe('5 min')
})

test('they arrive present, with their raised difficulty and their mishap', () => {
  const to = play()
  bring(to, fileOf(play(MIRA, 'Mira Adhere 2 2', 'Mira Adhere 6 6 5 3', 'away Mira'), 'Mira'))
  expect([to.row('Mira', 'Adhere'), to.board.timers]).toMatchObject([
    { difficulty: 2 },
    [{ name: 'Mind Drained', left: '3 h' }],
  ])
})

test('a non-caster keeps the numbers that the GM gave them', () => {
  const to = play()
  bring(to, fileOf(play('add Borin hp 12 int 9', 'hurt Borin 2'), 'Borin'))
  expect(to.values('Borin')).toMatchObject({ hp: 10, 'max hp': 12, int: 9 })
})

test('a name that is taken is refused', () => {
  expect(bring(play(TOM), fileOf(play(TOM), 'Tom'))).toBe('There is already a character called Tom.')
})

test.each([
  [{ game: 'chess' }, /no game called/],
  [{ values: { arete: 99 } }, /Arete must be/],
  [{ values: { gold: -1.5 } }, /Gold must be/],
])('a damaged file is refused: %j', (damage, reason) => {
  expect(bring(play(), { ...fileOf(play(TOM), 'Tom'), ...damage })).toMatch(reason)
})
