import { expect, test } from 'vitest'
import { play, SELA } from '../../../support/scenario'

test('an evening of three casts spends both limits, Luck and the DDM number', () => {
  const game = play(SELA, 'teach Sela Rust Psalm', 'Sela Veil 8 2')
  expect([game.outcome, game.values('Sela').ddm, game.row('Sela', 'Veil').remaining]).toEqual([
    'Great Success',
    2,
    '1 left',
  ])

  expect(game.type('Sela Veil 17 2 10').outcome).toBe('Failure')
  expect(game.values('Sela')).toMatchObject({ ddm: 1, luck: 11 })
  expect(game.card('Sela').spells.map(({ remaining }) => remaining)).toEqual(['1 left', '0 left'])

  expect(game.type('Sela Rust Psalm 20 10').outcome).toBe('Terrible Failure')
  expect(game.text).not.toContain('DDM check')
  expect(game.values('Sela')).toMatchObject({ luck: 10, uses: 0 })
})

test.each([
  [0, 8, 'Great Success'],
  [0, 9, 'Success'],
  [0, 16, 'Success'],
  [0, 17, 'Failure'],
  [0, 19, 'Failure'],
  [-5, 5, 'Great Success'],
  [-5, 6, 'Success'],
  [-5, 16, 'Failure'],
  [-5, 17, 'Terrible Failure'],
  [9, 20, 'Terrible Failure'],
])('against Int 15 + 1 with a modifier of %i, a %i is a %s', (modifier, face, degree) => {
  expect(play(SELA, `Sela Veil mod ${modifier} : ${face} ${degree === 'Terrible Failure' ? 10 : 8}`).outcome).toBe(
    degree,
  )
})

test('advantage keeps the lower die, disadvantage the higher, and together they cancel', () => {
  expect(play(SELA, 'Sela Veil adv 18 3 8').outcome).toBe('Great Success')
  expect(play(SELA, 'Sela Veil dis 18 3 8').outcome).toBe('Failure')
  expect(play(SELA, 'Sela Veil adv dis').question.count).toBe(1)
})

test('a Great Success makes the spell extra potent', () => {
  const game = play(SELA, 'teach Sela Grave Candle', 'Sela Grave Candle 3 8')
  expect(game.text).toContain('Extra potent: It burns twice as long')
  expect(game.timer('Grave Candle').left).toBe('4 h')
})

test('a reroll is an option on the next question, and spends one', () => {
  const game = play(SELA, 'Sela Veil 18', 'reroll', '10', '8')
  expect(game.outcome).toBe('Success')
  expect(game.values('Sela')).toMatchObject({ rerolls: 2, uses: 2 })
})

test('a reroll taken on the result leaves the DDM die as it fell', () => {
  const game = play(SELA, 'Sela Veil 18 1 10', 'reroll 10')
  expect([game.outcome, game.values('Sela').luck]).toEqual(['Success', 11])
})

test('a check is rerolled once, and not with no rerolls left', () => {
  expect(play(SELA, 'Sela Veil 18', 'reroll 18').offers).toEqual([])
  expect(play(SELA, 'set Sela rerolls 0', 'Sela Veil 18').offers).toEqual([])
})

test.each([
  ['speech no', /cannot speak/],
  ['hand no', /no free hand/],
  ['unconscious', /is unconscious/],
])('casting is refused with “%s”', (condition, reason) => {
  expect(play(SELA, `set Sela ${condition}`).refusal('Sela Veil')).toMatch(reason)
})

test('speech is switched from the card', () => {
  const game = play(SELA)
  expect(game.click(game.card('Sela').menu, 'Cannot speak').badges('Sela')).toEqual(['cannot speak'])
  expect(game.click(game.card('Sela').menu, 'Can speak again').badges('Sela')).toEqual([])
})

test('a stealthy cast goes to the better degree of success, and the GM settles a tie', () => {
  expect(play(SELA, 'set Sela dex 10', 'Sela Veil stealth vs 12 : 5 7 10 8').text).toContain('goes unnoticed')
  expect(play(SELA, 'set Sela dex 10', 'Sela Veil stealth vs 12 : 11 7 10 8').text).toContain('is noticed')
  expect(play(SELA, 'set Sela dex 10 sleight', 'Sela Veil stealth', '12', '11 7').question.prompt).toMatch(/^A tie/)
})
