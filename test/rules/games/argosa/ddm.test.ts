import { expect, test } from 'vitest'
import { play, SELA } from '../../../support/scenario'

const { rows } = play().state.tables['argosa-ddm']
const trigger = (name) => play(SELA, `Sela Veil 10 1 ${rows.find((row) => row.name === name).min}`)

test.each([
  [1, 8],
  [3, 8],
  [4, 10],
  [6, 10],
  [7, 12],
  [9, 12],
])('at level %i the DDM die is a d%i', (level, sides) => {
  expect(play(`add Sela argosa level ${level}`, SELA.slice(1), 'Sela Veil 10').question).toMatchObject({
    prompt: 'Sela: DDM check',
    sides,
  })
})

test('a safe check raises the number, whether or not the spell works', () => {
  expect(play(SELA, 'Sela Veil 10 2', 'Sela Veil 18 3').values('Sela').ddm).toBe(3)
})

test.each(['10 4', '20'])('a trigger (%s) sets the number back to 1 and costs 1 Luck', (dice) => {
  expect(play(SELA, 'set Sela ddm 4', `Sela Veil ${dice} 10`).values('Sela')).toMatchObject({ ddm: 1, luck: 11 })
})

test('the log says whether the check was safe', () => {
  expect(play(SELA, 'Sela Veil 10 5').text).toContain('DDM check, 1d8: 5 → safe, above 1')
  expect(trigger('Curdling').text).toContain('DDM check, 1d8: 1 → triggers, on 1')
})

test('house rule: the number stays at 1 and costs nothing', () => {
  const game = play(SELA, 'rule ddm flat', 'Sela Veil 10 2', 'Sela Veil 10 1 10')
  expect(game.values('Sela')).toMatchObject({ ddm: 1, luck: 12 })
})

test('a spell that succeeds still works when DDM triggers', () => {
  expect(trigger('Curdling').timer('Veil').left).toBe('1 h')
})

test('the table’s timers have their consequences', () => {
  const game = trigger('Stolen Voice').type('2')
  expect(game.refusal('Sela Veil')).toMatch(/cannot speak/)
  expect(game.type('set Sela speech no').badges('Sela')).toEqual(['cannot speak'])
  expect(game.type('set Sela speech yes', '+2m').badges('Sela')).toEqual([])
})

test('the table is Spellwarden’s own, and covers the d100 once with at least 25 effects', () => {
  const faces = rows.flatMap(({ min, max }) => Array.from({ length: max - min + 1 }, (_, step) => min + step))
  expect(faces).toEqual(Array.from({ length: 100 }, (_, face) => face + 1))
  expect(rows.filter(({ duration }) => duration).length).toBeGreaterThan(15)
  expect(rows.length).toBeGreaterThanOrEqual(25)
  expect(play().state.tables['argosa-ddm'].origin).toBe('spellwarden')
})

test('a dozen spells and eight blessings ship, each Spellwarden’s own and with a Great Success line', () => {
  const spells = Object.values(play().state.spells).filter(({ game }) => game === 'argosa')
  expect(spells.filter(({ origin, values }) => origin === 'spellwarden' && values.great)).toHaveLength(20)
})
