import { expect, test } from 'vitest'
import { calendarOf } from '../../../electron/rules/model/house-rules'
import { wordEntry } from '../../../electron/views/wording'
import { play } from '../../support/scenario'

const CALENDAR =
  'calendar months Frost 30, High Sun 1, Thaw 31 weekdays Moonday, Tideday, Restday start Tideday 30 Frost 1024'

test('the default counts days', () => {
  expect(play('+2d').clock).toBe('Day 3, 08:00')
})

test.each([
  [0, 'Tideday 30 Frost 1024'],
  [1, 'Restday 1 High Sun 1024'],
  [2, 'Moonday 1 Thaw 1024'],
  [33, 'Tideday 1 Frost 1025'],
])('%i days on, it is %s', (days, date) => {
  const game = play(CALENDAR, days ? `+${days}d` : [])
  expect([game.clock, game.players.clock]).toEqual([`${date}, 08:00`, `${date}, 08:00`])
})

test.each([
  ['calendar weekdays Sun, Moon', 'Moon, day 2'],
  ['calendar months Frost, Thaw', '2 Frost'],
  ['calendar months Frost 1 start 1st of Frost', '1 Frost of year 2'],
])('“%s” is enough', (line, date) => {
  expect(play(line, '+1d').clock).toBe(`${date}, 08:00`)
})

test('entries from before it was chosen are told in it too', () => {
  const game = play('+1d', CALENDAR)
  const { time, lines } = wordEntry(game.log[0], calendarOf(game.world))
  expect([time, lines.at(-1).text]).toEqual([
    'Tideday 30 Frost 1024, 08:00',
    'It is now Restday 1 High Sun 1024, 08:00',
  ])
})

test('it survives a restart, and can be switched off', () => {
  const game = play(CALENDAR).restart()
  expect([game.clock, game.type('calendar off').clock]).toEqual(['Tideday 30 Frost 1024, 08:00', 'Day 1, 08:00'])
})

test.each([
  ['calendar', /Give its months/],
  ['calendar months Frost 0', /from 1 to 999/],
  ['calendar months Frost 30, frost 31', /twice/],
  ['calendar months Frost 30 start 31 Frost', /no day 31/],
  ['calendar months Frost 30 start 3 Thaw', /“thaw” is none of/],
])('“%s” names its cause', (line, cause) => {
  expect(play().refusal(line)).toMatch(cause)
})

test('months with no commas between them are refused, and not taken for one', () => {
  expect(play().refusal('calendar months Frost 30 Thaw 31')).toMatch(/Put a comma between them/)
})
