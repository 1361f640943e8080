import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

test.each([
  [1, 8],
  [2, 7],
  [3, 7],
  [4, 6],
  [5, 6],
  [6, 3],
])('%i health levels leave %i of 8 dice', (levels, dice) => {
  expect(play(TOM, 'set Tom spellcasting 5', `hurt Tom ${levels}`, 'Tom Web').question.count).toBe(dice)
})

test('a pool of no dice cannot be rolled', () => {
  expect(play(TOM, 'hurt Tom 6').refusal('Tom Web')).toMatch(/no dice to roll/)
})

test('the seventh level is Incapacitated, and damage past it kills', () => {
  const game = play(TOM, 'hurt Tom 7')
  expect(game.badges('Tom')).toEqual(['incapacitated'])
  expect(game.type('hurt Tom 1').badges('Tom')).toEqual(['dead'])
})

test('normal and aggravated wounds share the track', () => {
  const game = play(TOM, 'hurt Tom 2', 'hurt Tom 1 agg')
  expect(game.card('Tom').meters[1]).toMatchObject({ label: 'Wounds', value: 3, note: '1 agg' })
})

test('normal wounds heal first, unless aggravated ones are named', () => {
  const hurt = () => play(TOM, 'hurt Tom 2', 'hurt Tom 2 agg')
  expect(hurt().type('heal Tom 3').values('Tom')).toMatchObject({ wounds: 1, aggravated: 1 })
  expect(hurt().type('heal Tom 3 agg').values('Tom')).toMatchObject({ wounds: 2, aggravated: 0 })
})

test('wounds set by hand keep the aggravated ones within them', () => {
  const game = play(TOM, 'set Tom agg 3')
  expect(game.values('Tom').wounds).toBe(3)
  expect(game.type('set Tom wounds 1').values('Tom').aggravated).toBe(1)
})
