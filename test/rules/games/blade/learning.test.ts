import { expect, test } from 'vitest'
import { MIRA, play } from '../../../support/scenario'

const afterAWeek = (spell) => play(MIRA, `learn Mira ${spell}`, '+7d')

test('a week with a spellbook ends in a Mind check at difficulty 3', () => {
  const game = afterAWeek('Knit').type('3 3', 'y')
  expect(game.row('Mira', 'Knit')).toBeDefined()
  expect(game.values('Mira').spellbook).toEqual(['Knit'])
})

test('a harder spell is learnt at its own difficulty', () => {
  expect(afterAWeek('Thunder in a Jar').question.details).toContain('Difficulty 4: 2d6, needs 5 or less')
})

test('a spell can be copied and still not be learnt', () => {
  const game = afterAWeek('Knit').type('3 4', 'y')
  expect(game.row('Mira', 'Knit')).toBeUndefined()
  expect(game.text).toMatch(/Mira fails to learn Knit[^]*Knit added/)
})

test('the learning check causes no mishap', () => {
  const game = afterAWeek('Knit').type('6 6', 'n')
  expect(game.entry.events.map(({ type }) => type)).not.toContain('mishap')
  expect(game.text).toContain('Knit was not copied')
})

test('a spell gained with a level is known at once', () => {
  const game = play(MIRA, 'level Mira Knit')
  expect(game.text).toBe('Mira levels up and gains Knit\nLevel 1 → 2')
  expect(game.row('Mira', 'Knit')).toBeDefined()
})

test('Adhere ships from the book, beside a dozen spells marked as Spellwarden’s own', () => {
  const spells = Object.values(play().state.spells).filter(({ game }) => game === 'blade')
  expect(spells.filter(({ origin }) => origin === 'book')).toMatchObject([
    { name: 'Adhere', values: { difficulty: 1 } },
  ])
  expect(spells.filter(({ origin }) => origin === 'spellwarden')).toHaveLength(12)
})
