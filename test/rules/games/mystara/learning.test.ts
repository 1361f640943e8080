import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

test.each([
  ['Shield', '1 day'],
  ['Knock', '7 days'],
  ['Fly', '30 days'],
])('%s takes %s to learn', (spell, time) => {
  const game = play(TOM, `learn Tom ${spell}`)
  expect([game.timer(`Studying ${spell}`).left, game.row('Tom', spell)]).toEqual([time, undefined])
  expect(game.type(`+${time}`).row('Tom', spell)).toBeDefined()
})

test('the GM can change how long it takes', () => {
  expect(play(TOM, 'learn Tom Fly for 2w').timer('Studying Fly').left).toBe('14 days')
})

test('a spell above Arete cannot be learnt', () => {
  const game = play('add Ann mystara arete 1')
  for (const verb of ['learn', 'teach', 'level']) expect(game.refusal(`${verb} Ann Fly`)).toMatch(/above Ann’s Arete/)
})

test('levelling up raises Arete, and the spells within reach', () => {
  expect(play('add Ann mystara arete 2', 'level Ann Fly').row('Ann', 'Fly').difficulty).toBe(7)
})

test('the GM can push a spell above Arete through', () => {
  expect(play('add Ann mystara arete 1', 'level Ann Fly anyway').entry.override).toBe(true)
})
