import { expect, test } from 'vitest'
import { MIRA, play } from '../../support/scenario'

const knowing = (fields) => play(MIRA, 'add Borin hp 20', `spell Swarm blade ${fields}`, 'teach Mira Swarm')

test('dice that a spell’s text only mentions hurt no one by themselves', () => {
  const game = knowing('text Each bite causes 1d8+1 damage.').type('mira swarm on Borin : 2 2')
  expect([game.values('Borin').hp, game.values('Mira').stamina, game.offers]).toEqual([20, 6, ['extra']])
})

test('one answer rolls them, and the GM says who takes them, all in the cast’s own entry', () => {
  const game = knowing('text Each bite causes 1d8+1 damage.').type('mira swarm on Borin : 2 2')
  const { length } = game.log
  game.type('extra 4', 'it is damage', 'Borin')
  expect([game.values('Borin').hp, game.log.length]).toEqual([15, length])
})

test('they may be healing, or just a number', () => {
  const game = knowing('text Cures 1d6 of 2d4 allies.').type('hurt Borin 10', 'mira swarm on Borin : 2 2')
  expect(game.offers).toHaveLength(2)
  expect(game.type('extra 1 2', '').text).toContain('Swarm, 2d4: 1 2 → 3')
  expect(game.type('extra 6', 'it is healing', 'Borin').values('Borin').hp).toBe(16)
})

test('dice that the spell already rolls are not offered again, and a failed cast offers none', () => {
  expect(knowing('damage (level)d6 text Deals 1d6 per level.').type('mira swarm on Borin : 2 2 3').offers).toEqual([])
  expect(knowing('text Deals 1d8.').type('mira swarm on Borin : 5 6', 'n').offers).toEqual([])
})

test('a mishap’s text offers its dice too', () => {
  const game = play(MIRA).useTable('blade', 'mishap', '1d2', [{ text: 'An ally is cured of 2d6 damage.' }])
  expect([game.type('mira adhere 6 6 1').offers, game.values('Mira').stamina]).toEqual([['extra'], 6])
})
