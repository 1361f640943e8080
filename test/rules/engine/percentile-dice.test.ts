import { expect, test } from 'vitest'
import { play, SELA } from '../../support/scenario'

const rolling = (dice) => play(`roll 1d100 : ${dice}`).entry.title
/** A 40 on this table starts a timer, whose length takes one more die. */
const suffering = (dice) => play(SELA, `roll Dark on Sela : ${dice}`)

test.each([
  ['40 3', 43],
  ['70 0', 70],
  ['0 0', 100],
  ['00 0', 100],
  ['00 7', 7],
  ['0 7', 7],
  ['00', 100],
  ['43', 43],
])('percentile dice typed “%s” are %i', (dice, total) => {
  expect(rolling(dice)).toBe(`1d100 comes to ${total}`)
})

test('where they could be a d100 and the next roll’s die, the GM is asked', () => {
  expect(suffering('40 3').question.options.map(({ label }) => label)).toEqual(['Yes: 43', 'No: 40, and then a 3'])
  expect(suffering('40 3').type('no').timer('Stolen Voice').left).toBe('3 min')
  expect(suffering('40 3').type('yes', '2').timer('Knotted Fingers').left).toBe('12 s')
})

test('where the second die fits no next roll, they are a pair', () => {
  expect(suffering('40 9').text).toContain('(49)')
})
