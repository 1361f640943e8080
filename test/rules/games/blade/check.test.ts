import { expect, test } from 'vitest'
import { MIRA, play } from '../../../support/scenario'

test('a check succeeds at or under Mind less the difficulty, and the difficulty rises', () => {
  const game = play(MIRA)
  expect(game.row('Mira', 'Adhere')).toMatchObject({ difficulty: 1, base: 1, chance: '72%' })
  expect(game.type('Mira Adhere 4 4').outcome).toBe('Success')
  expect(game.row('Mira', 'Adhere')).toMatchObject({ difficulty: 2, base: 1, worn: true })
})

test('a failure locks the spell, and leaves its difficulty alone', () => {
  const game = play(MIRA, 'Mira Adhere 4 5', 'n')
  expect(game.outcome).toBe('Failure')
  expect(game.row('Mira', 'Adhere')).toMatchObject({ difficulty: 1, remaining: 'locked' })
  expect(game.refusal('Mira Adhere 1 2')).toMatch(/Adhere is locked for Mira until the next day/)
})

test('difficulty rises for one caster and one spell', () => {
  const game = play(MIRA, 'teach Mira Feather Step', 'add Ulf blade', 'teach Ulf Adhere', 'Mira Adhere 2 2')
  expect([game.row('Mira', 'Feather Step').difficulty, game.row('Ulf', 'Adhere').difficulty]).toEqual([1, 1])
})

test('house rule: difficulty rises on every attempt', () => {
  const game = play(MIRA, 'rule escalation attempt', 'Mira Adhere 5 5', 'n')
  expect(game.row('Mira', 'Adhere').difficulty).toBe(2)
})

test('double 1 always succeeds, and double 6 always fails', () => {
  expect(play(MIRA, 'Mira Adhere difficulty 20 : 1 1').outcome).toBe('Critical Success')
  expect(play(MIRA, 'Mira Adhere bonus 10 : 6 6 4 1').outcome).toBe('Critical Failure')
})

test('a bonus adds to the target, for one cast or standing', () => {
  expect(play(MIRA, 'Mira Adhere bonus +1 : 4 5').outcome).toBe('Success')
  expect(play(MIRA, 'set Mira bonus 2', 'Mira Adhere 5 5').outcome).toBe('Success')
})

test('of several difficulties only the highest counts', () => {
  expect(play(MIRA).preview('Mira Adhere difficulty 3')).toContain('needs 6 or less')
  expect(play(MIRA, 'difficulty Mira Adhere 4').preview('Mira Adhere difficulty 3')).toContain('needs 5 or less')
})

test('a situational difficulty does not stay with the spell', () => {
  expect(play(MIRA, 'Mira Adhere difficulty 5 : 1 2').row('Mira', 'Adhere').difficulty).toBe(2)
})

test('a total settles the check', () => {
  expect(play(MIRA, 'Mira Adhere =8').outcome).toBe('Success')
  expect(play(MIRA, 'Mira Adhere =2').outcome).toBe('Critical Success')
})

test('damage comes off Stamina, then Health, and Health 0 is death', () => {
  const game = play(MIRA, 'hurt Mira 8')
  expect(game.values('Mira')).toMatchObject({ stamina: 0, health: 4, dead: false })
  expect(game.type('hurt Mira 4').badges('Mira')).toEqual(['dead'])
  expect(game.refusal('Mira Adhere')).toBe('Mira is dead.')
})

test('healing restores Health before Stamina', () => {
  expect(play(MIRA, 'hurt Mira 8', 'heal Mira 3').values('Mira')).toMatchObject({ stamina: 1, health: 6 })
})
