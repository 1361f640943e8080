import { expect, test } from 'vitest'
import { play, TOM } from '../support/scenario'

test('dice before a spaced unit are rolled', () => {
  expect(play('downtime 1d6 days : 2').clock).toBe('Day 3, 08:00')
  expect(play('+2d6 hours : 1 2').clock).toBe('Day 1, 11:00')
  expect(play(TOM, 'learn Tom Fly for 1d6 days : 4').timer('Studying Fly').left).toBe('4 days')
  expect(play(TOM, 'sleep 1d4 hours', '3', '').clock).toBe('Day 1, 11:00')
})

test('without the space they are days and hours', () => {
  expect(play('+2d6h').clock).toBe('Day 3, 14:00')
})

test('“every” makes a timer come round, and is no part of its name', () => {
  const game = play('timer Patrol every 20m', '+50m')
  expect(game.text.match(/Patrol comes round/g)).toHaveLength(2)
  expect(game.board.timers).toMatchObject([{ name: 'Patrol', left: '10 min' }])
})
