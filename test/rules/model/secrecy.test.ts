import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

const LICH = ['add Lich mystara arete 3 npc', 'teach Lich Hold Person, Shield']
const seen = (game) => JSON.stringify([game.players, game.publicText])

test('an NPC is hidden until revealed', () => {
  const game = play(TOM, LICH, 'Lich Shield 2s')
  expect(seen(game)).not.toMatch(/Lich|Shield/)
  expect(game.type('reveal Lich').players.cards.map(({ name }) => name)).toEqual(['Tom', 'Lich'])
})

test('hiding an NPC again takes their effects with them', () => {
  expect(seen(play(LICH, 'reveal Lich', 'learn Lich Fly', 'hide Lich'))).not.toContain('Fly')
})

test('a hidden NPC is not named as a target', () => {
  const game = play(TOM, LICH, 'teach Tom Invisibility, Detect Invisible', 'Tom Invisibility on Lich : 2s', 'skip')
  expect(seen(game)).not.toContain('Lich')
  expect(seen(game.type('Tom Detect Invisible 1s'))).not.toContain('Lich')
})

test('a hidden effect’s consequences do not show', () => {
  const game = play(TOM, LICH, 'Lich Hold Person on Tom : 3s', 'skip')
  expect([game.badges('Tom'), game.players.cards[0].badges]).toEqual([['cannot cast or act'], []])
})

test('a secret note and a secret timer are the GM’s alone', () => {
  const game = play('secret The mayor lies')
  expect(game.publicText).toBe('')
  expect(seen(game.type('timer Ambush 5m secret', '+10m'))).not.toContain('Ambush')
})

test('an illusion’s cast is public, and that it is running is not', () => {
  const game = play(SELA, 'teach Sela Phantom Host', 'Sela Phantom Host 10 8')
  expect(game.players.timers).toEqual([])
  expect(game.publicText).not.toContain('begins')
  expect(game.type('reveal Phantom Host').players.timers).toEqual([
    { name: 'Phantom Host', left: '10 min', whose: 'Sela' },
  ])
})

test('the players see a mishap, and not its time left, until it is revealed', () => {
  const game = play(MIRA, 'Mira Adhere 6 6 6 5')
  expect(game.players.cards[0].timers).toEqual([{ name: 'Mind Drained', left: null }])
  expect(seen(game)).not.toMatch(/5 h|duration/)
  expect(game.type('reveal Mind Drained').players.cards[0].timers[0].left).toBe('5 h')
})

test.each([
  ['Mira Adhere anyway 2 2', /5 h/],
  ['retime Mind Drained 1d4 hours : 3', /3 h|1d4/],
])('“%s” does not give a mishap’s time away', (line, time) => {
  expect(seen(play(MIRA, 'Mira Adhere 6 6 6 5', line))).not.toMatch(time)
})
