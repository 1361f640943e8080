import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../support/scenario'

test.each([
  ['+5m', '1 h 5 min'],
  ['-5m', '55 min'],
  ['5m', '5 min'],
  ['+1d4 minutes : 3', '1 h 3 min'],
])('a time with a sign is a change: retime Torch %s', (time, left) => {
  expect(play('timer Torch 1h', `retime Torch ${time}`).timer('Torch').left).toBe(left)
})

test('a timer cannot be shortened past its end', () => {
  expect(play('timer Torch 1h').refusal('retime Torch -2h')).toMatch(/only 1 h left/)
})

test('a number with a sign is a change', () => {
  expect(play(TOM, 'set Tom willpower 3', 'set Tom willpower +1').values('Tom').willpower).toBe(4)
  expect(play(SELA, 'set Sela luck -1').values('Sela').luck).toBe(11)
  expect(play(MIRA, 'difficulty Mira Adhere 3', 'difficulty Mira Adhere +1').row('Mira', 'Adhere').difficulty).toBe(4)
  expect(play(TOM, 'rule round +2', '+1r').clock).toBe('Day 1, 08:00:05')
})

test('“=” sets a number below zero', () => {
  expect(play(MIRA, 'set Mira bonus 2', 'set Mira bonus =-1').values('Mira').bonus).toBe(-1)
})

test('spending a resource is play, and going past its ceiling an override', () => {
  expect([play(SELA, 'set Sela luck -1').entry.kind, play(SELA, 'set Sela luck +1').entry.kind]).toEqual([
    'action',
    'override',
  ])
})

test('where a number cannot be a change, a sign is refused', () => {
  expect(play(TOM).refusal('initiative Tom at +2')).toMatch(/not a change/)
})
