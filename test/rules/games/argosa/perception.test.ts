import { expect, test } from 'vitest'
import { play, SELA } from '../../../support/scenario'

const illusion = (...lines) =>
  play(SELA, 'add Borin int 10', 'teach Sela Phantom Host', 'Sela Phantom Host 10 8', ...lines)

test('sensing magic takes 3 minutes and an Int check, and the GM says what is there', () => {
  const game = play(SELA, 'sense Sela 16', 'y')
  expect(game.clock).toBe('Day 1, 08:03')
  expect(game.text).toContain('Magic is present')
})

test('a failed check tells nothing', () => {
  expect(play(SELA, 'sense Sela 17').text).toContain('Sela cannot tell')
})

test('the console lists the running effects, and leaves illusions out', () => {
  expect(illusion('Sela Veil 10 8', 'sense Sela 5').question.details).toEqual(['Running now: Veil'])
})

test('sensing needs Arcane Lore, which the GM is asked about once', () => {
  const game = illusion('sense Borin')
  expect(game.refusal('n')).toMatch(/needs Arcane Lore/)
  expect(game.type('y', '12', 'sense Borin').question.kind).toBe('roll')
})

test('an Int check sees through an illusion, for that character', () => {
  const game = illusion('disbelieve Borin Phantom Host 11')
  expect(game.text).toContain('Borin is still fooled')
  expect(game.type('disbelieve Borin Phantom Host 10').timer('Phantom Host').detail).toBe('Seen through by Borin')
})

test('touching an illusion reveals it with no roll', () => {
  const game = illusion()
  game.click(game.timer('Phantom Host').actions, 'Disbelieve or touch…', { who: game.card('Borin').id, touch: true })
  expect(game.text).toContain('Borin sees through Phantom Host')
})

test('only an illusion can be disbelieved', () => {
  expect(illusion('Sela Veil 10 8').refusal('disbelieve Borin Veil')).toBe('Veil is not an illusion.')
})
