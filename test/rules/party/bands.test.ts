import { expect, test } from 'vitest'
import { argosaTable, metersOf } from '../../support/argosa-party'
import { MIRA, play, TOM } from '../../support/scenario'

const foes = (game) => game.board.cards.filter(({ npc }) => npc).map(({ name }) => name)

test('foes arrive numbered, and one more carries on from the last, like it but unhurt', () => {
  const game = argosaTable('add Ghoul x3 hp 11 npc', 'hurt Ghoul 3 5', 'add ghoul')
  expect(foes(game)).toEqual(['Ghoul 1', 'Ghoul 2', 'Ghoul 3', 'Ghoul 4'])
  expect([metersOf(game, 'Ghoul 4').HP, metersOf(game.type('add Ghoul hp 20 npc'), 'Ghoul 5').HP]).toEqual([11, 20])
})

test.each(['add Dire Wolf x2 npc hp 4', 'add Dire Wolf npc hp 4 x2', 'add npc Dire Wolf ×2 hp 4'])(
  '“%s” adds two',
  (line) => {
    expect(foes(argosaTable(line))).toEqual(['Dire Wolf 1', 'Dire Wolf 2'])
  },
)

test('a band, the party and the foes can each be named at once', () => {
  const game = argosaTable('add Wolf x2 hp 9 npc', 'add Ogre hp 9 npc', 'hurt wolves 1', 'hurt foes 2', 'hurt party 3')
  expect(['Wolf 2', 'Ogre', 'Nix'].map((name) => metersOf(game, name).HP)).toEqual([6, 7, 8])
  expect(game.type('reveal Wolves').players.cards.filter(({ npc }) => npc)).toHaveLength(2)
})

test('several are hurt or healed by one number or one roll', () => {
  const game = argosaTable('hurt Borin, Nix 2d6 + 1 : 3 4')
  expect([game.entry.title, metersOf(game, 'Borin').HP, metersOf(game, 'Nix').HP]).toEqual([
    'Borin and Nix take 8 damage',
    12,
    3,
  ])
  expect(metersOf(game.type('heal Borin and Nix 2'), 'Nix').HP).toBe(5)
})

test('a non-caster has the meters of the campaign’s game, even if they joined before it had one', () => {
  expect(metersOf(argosaTable(), 'Borin')).toEqual({ HP: 20, Luck: 11, Rerolls: 1 })
  expect(metersOf(play('add Borin', MIRA), 'Borin')).toEqual({ Stamina: 6, Health: 6 })
  expect(metersOf(play(TOM, 'add Borin willpower 3'), 'Borin')).toEqual({ Willpower: 3, Wounds: 0 })
})

test('a non-caster has only the meters that the GM names, if those are others', () => {
  expect(metersOf(play(MIRA, 'add Borin hp 14'), 'Borin')).toEqual({ HP: 14 })
})

test('anyone can carry numbers of the GM’s own, and one with a maximum is a meter', () => {
  const game = argosaTable('set Sela gold 12 sanity 4 max sanity 9', 'set Sela gold +3 sanity -1')
  expect([game.card('Sela').summary, metersOf(game, 'Sela').Sanity]).toEqual([expect.stringContaining('Gold 15'), 3])
  expect(game.refusal('set Sela lukc 3')).toMatch(/Did you mean luck/)
})

test.each([
  ['add Rat x0', /from 1 to 50/],
  ['add Rat x500', /from 1 to 50/],
  ['hurt Borin, Zed 2', /no character called “Zed”/],
  ['hurt Borin 2d', /not a formula/],
])('“%s” names its cause', (line, cause) => {
  expect(argosaTable().refusal(line)).toMatch(cause)
})
