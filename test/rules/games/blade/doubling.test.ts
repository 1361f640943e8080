import { expect, test } from 'vitest'
import { MIRA, play } from '../../../support/scenario'

const critical = (spell) => play(MIRA, `teach Mira ${spell}`, `Mira ${spell} 1 1`)

test('a Critical Success asks which of the spell’s numbers to double', () => {
  const labels = critical('Lantern Moth').question.options.map(({ label }) => label)
  expect(labels).toEqual(['Duration: 2 hours', 'Range: 120 ft', 'Light: 40 ft', 'Something else'])
})

test('the timer uses a doubled duration', () => {
  expect(critical('Lantern Moth').type('duration').timer('Lantern Moth').left).toBe('2 h')
})

test('doubling one number leaves the others alone', () => {
  expect(critical('Lantern Moth').type('light').timer('Lantern Moth')).toMatchObject({
    left: '1 h',
    detail: 'Light 40 ft',
  })
})

test('doubled damage rolls twice the dice', () => {
  expect(critical('Cinder Dart').type('damage').question).toMatchObject({ count: 4, sides: 6 })
})

test('a duration in two units doubles whole', () => {
  const game = play(MIRA, 'spell Ember blade duration 1h30m', 'teach Mira Ember', 'Mira Ember 1 1', '')
  expect(game.timer('Ember').left).toBe('3 h')
})

test('a number that would pass the limits is not offered', () => {
  const game = play(MIRA, 'spell Doom blade damage 40d6+40d6 range 5 ft', 'teach Mira Doom', 'Mira Doom 1 1')
  expect(game.question.options.map(({ id }) => id)).toEqual(['range', 'other'])
})

test('a spell with no numbers asks nothing', () => {
  expect(play(MIRA, 'Mira Adhere 1 1').text).toContain('One of the spell’s numbers is doubled')
})
