import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

const PETRIFIED = [...MIRA, 'Mira Adhere difficulty 4 : 6 6 6 3']
const HELD = [
  ...TOM,
  'Tom Web 2s',
  'add Lich mystara arete 3 npc',
  'teach Lich Hold Person',
  'Lich Hold Person on Tom : 3s 0s',
]

test.each(['use Mira Wand', 'learn Mira Knit', 'sense Mira', 'watches Mira'])('a statue cannot: %s', (line) => {
  expect(play(PETRIFIED).refusal(line)).toMatch(/cannot .* during Petrify/)
})

test.each(['meditate Tom', 'dismiss Web', 'begin Tom Web at 4', 'Tom Web', 'use Tom Wand'])(
  'one who is held cannot: %s',
  (line) => {
    expect(play(HELD).refusal(line)).toMatch(/cannot .* during Hold Person/)
  },
)

test.each(['hurt Borin 1', 'set Borin hp -1'])('“%s” frees the target of Winter’s Handshake', (line) => {
  const game = play(MIRA, 'add Borin hp 9', 'teach Mira Winter', 'Mira Winter on Borin : 2 2')
  expect(game.badges('Borin')).toHaveLength(1)
  expect([game.type(line).badges('Borin'), game.board.timers]).toEqual([[], []])
})

test('a wound marked on a meter wakes a sleeper, and healing does not', () => {
  const game = play(SELA, 'hurt Sela 2', 'sleep Sela')
  expect(game.type('set Sela hp +1').badges('Sela')).toEqual(['asleep'])
  expect(game.type('set Sela hp -1').badges('Sela')).toEqual([])
})

test('only a character whose game has aggravated wounds takes them', () => {
  const game = play(MIRA, TOM)
  expect(game.refusal('hurt Mira 1 agg')).toMatch(/does not fit/)
  expect(game.refusal('hurt Mira, Tom 1 agg')).toBe('Mira’s game has no aggravated damage.')
})

test('one who can take no action gains nothing from a Short Rest', () => {
  const game = play(SELA, 'hurt Sela 4').useTable('argosa', 'ddm', '1d2', [{ duration: '1h', blocks: ['acting'] }])
  expect(game.type('Sela Veil 20 1', 'rest short').text).toContain('Sela gains nothing from the rest, during Oddity')
})
