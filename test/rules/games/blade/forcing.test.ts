import { expect, test } from 'vitest'
import { MIRA, play } from '../../../support/scenario'

test('a forced spell succeeds for 1d6 damage, rises in difficulty and is not locked', () => {
  const game = play(MIRA, 'Mira Adhere 4 4', 'Mira Adhere 4 4', 'y', '3')
  expect(game.entry).toMatchObject({ outcome: { label: 'Success' }, forced: true })
  expect(game.values('Mira').stamina).toBe(3)
  expect(game.row('Mira', 'Adhere')).toMatchObject({ difficulty: 3, refusal: null })
})

test('forcing defaults to No, and the question gives the chance that it kills', () => {
  const game = play(MIRA, 'set Mira stamina 0 health 2', 'Mira Adhere 5 6')
  expect(game.question.details.join(' ')).toContain('Chance that it kills: 83%')
  expect(game.type('').outcome).toBe('Failure')
})

test('a forced cast that kills is a Critical Success, and then death', () => {
  const game = play(MIRA, 'set Mira stamina 0 health 2', 'Mira Adhere 5 6', 'y', '2')
  expect(game.outcome).toBe('Critical Success')
  expect(game.badges('Mira')).toEqual(['dead'])
})

test('the spell of a caster whom forcing kills is doubled, and outlasts them', () => {
  const game = play(MIRA, 'teach Mira Feather Step', 'set Mira stamina 0 health 1', 'Mira Feather 5 6', 'y 1')
  expect(game.type('duration').timer('Feather Step').left).toBe('20 min')
  expect(game.text).toMatch(/Feather Step begins[^]*dead/)
})

test('healing themselves with the forced spell does not save them', () => {
  const game = play(MIRA, 'teach Mira Knit', 'set Mira stamina 0 health 1', 'Mira Knit on Mira : 5 6', 'y 1')
  expect(game.type('healing', '6 6').values('Mira').dead).toBe(true)
})

test('a Critical Failure cannot be forced', () => {
  const game = play(MIRA, 'difficulty Mira Adhere 3', 'Mira Adhere 6 6 4 2')
  expect(game.question).toBeUndefined()
  expect(game.text).toContain('Mind Drained (7)')
  expect(game.timer('Mind Drained').left).toBe('2 h')
  expect(game.row('Mira', 'Adhere')).toMatchObject({ difficulty: 3, remaining: 'locked' })
})
