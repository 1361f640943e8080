import { expect, test } from 'vitest'
import { argosaTable, metersOf } from '../../support/argosa-party'
import { MIRA, play, TOM } from '../../support/scenario'

const bolt = (...lines) => argosaTable(...lines, 'sela bolt on Borin : 10 5')

test('12 damage, half on a save, at Luck 11: a 5 takes 6 damage and 1 Luck', () => {
  const game = bolt()
  expect([game.question.prompt, metersOf(game, 'Borin').HP]).toEqual(['Borin: Luck save against Bolt', 20])
  expect(metersOf(game.type('5'), 'Borin')).toMatchObject({ HP: 14, Luck: 10 })
})

test('a save never takes Luck below 5', () => {
  expect(metersOf(bolt('set Borin luck 5').type('5'), 'Borin')).toMatchObject({ HP: 14, Luck: 5 })
})

test.each([
  ['12', 8, 11],
  ['failed', 8, 11],
  ['saved', 14, 10],
])('the answer “%s” leaves %i hit points and %i Luck', (answer, HP, Luck) => {
  expect(metersOf(bolt().type(answer), 'Borin')).toMatchObject({ HP, Luck })
})

test('halves round down', () => {
  expect(metersOf(bolt('spell Bolt argosa damage 7').type('1'), 'Borin').HP).toBe(17)
})

test('a save adds the modifier of the attribute that the spell names, which is asked for once', () => {
  const game = bolt('spell Bolt argosa attribute dex').type('17', '14')
  expect([metersOf(game, 'Borin').HP, game.values('Borin').dex]).toEqual([14, 17])
})

test('a failed save can be rerolled, each victim’s on its own', () => {
  const game = argosaTable('sela bolt on Borin, Nix : 10 5 19 19')
  expect(game.offers).toHaveLength(3)
  game.type('reroll 2')
  expect([metersOf(game, 'Nix'), metersOf(game, 'Borin').HP]).toEqual([{ HP: 5, Luck: 10, Rerolls: 0 }, 8])
  expect(metersOf(game.type('reroll 3'), 'Borin')).toEqual({ HP: 14, Luck: 10, Rerolls: 0 })
})

test('whoever saves for nothing is not under the spell, and if all do it does not start', () => {
  expect(argosaTable('sela sleep on Borin, Nix : 10 5 2 19').timer('Sleep').who).toBe('Sela → Nix')
  expect(argosaTable('sela sleep on Borin : 10 5 2').board.timers).toEqual([])
})

test('a save for half halves the time of a spell that deals no damage', () => {
  const game = argosaTable('spell Sleep argosa save half', 'sela sleep on Borin, Nix : 10 5 2 19')
  expect(game.timer('Sleep').who).toBe('Sela → Borin (12 s) and Nix')
})

test('targets can be picked before the roll, and changed after it', () => {
  const game = argosaTable('sela bolt', 'apply Nix')
  expect(game.question.prompt).toBe('Sela: Int (Arcane Lore)')
  expect(game.type('10 5 19').entry.title).toBe('Sela casts Bolt on Nix')
  game.type('apply Nix, Kesta', '1')
  expect([metersOf(game, 'Nix').HP, metersOf(game, 'Kesta').HP, metersOf(game, 'Sela').Uses]).toEqual([0, 3, 2])
})

test('more targets picked after the roll are judged at their own difficulty', () => {
  const game = play(TOM, 'teach Tom Hold Person', 'add Ann', 'add Bo', 'tom hold person 7 7 7 8 2')
  expect(game.type('apply Ann, Bo', 'skip', 'skip').text).toContain('1 success at difficulty 8')
})

test('where a game gives no roll, the GM says who saved', () => {
  const game = play(
    MIRA,
    'add Borin',
    'spell Zap blade damage 5 save half',
    'teach Mira Zap',
    'mira zap on Borin : 2 2',
  )
  expect(game.question.prompt).toBe('Does Borin save against Zap?')
  expect(game.type('saved').values('Borin').stamina).toBe(4)
})

test('a mishap can allow a save, for everyone that it catches', () => {
  const game = argosaTable().useTable('argosa', 'ddm', '1d2', [{ damage: '8', area: '10 ft', save: 'half' }])
  game.type('sela salt 20 1', 'Borin', '2', '19')
  expect([metersOf(game, 'Sela').HP, metersOf(game, 'Borin').HP]).toEqual([8, 12])
})

test('a mishap that is saved against for nothing starts no timer', () => {
  const game = argosaTable().useTable('argosa', 'ddm', '1d2', [{ duration: '1h', save: 'negates' }])
  expect(game.type('sela salt 20 1', 'saved').board.timers).toEqual([])
})

test('a Luck save can be made against anything', () => {
  const game = argosaTable('set Nix dex 16', 'save Nix dex -1 : 12')
  expect([game.outcome, metersOf(game, 'Nix').Luck]).toEqual(['Saved', 10])
  expect(game.type('save Borin, Kesta 3 20').text).toMatch(/Borin saves[^]*Kesta fails to save/)
})
