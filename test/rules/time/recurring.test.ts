import { expect, test } from 'vitest'
import { argosaTable } from '../../support/argosa-party'
import { play } from '../../support/scenario'

const encounters = (...lines) =>
  argosaTable()
    .useTable('argosa', 'botch', '1d2', [{ name: 'Rats' }, { name: 'Ogre', damage: '9' }])
    .type(...lines)

test('a timer comes round again, each time at its own time', () => {
  const game = play('timer Patrol every 20m', '+50m')
  expect(game.entry.events.filter(({ change }) => change === 'recurs').map(({ at }) => at / 60 - 480)).toEqual([20, 40])
  expect(game.timer('Patrol')).toMatchObject({ left: '10 min', detail: 'Every 20 minutes' })
})

test('over a long stretch the rest are counted, and it keeps its beat', () => {
  const game = play('timer Bell every hour', '+30m', 'downtime 365d')
  const comings = game.entry.events.filter(({ change }) => change === 'recurs')
  expect([comings.length, comings.reduce((all, { times = 1 }) => all + times, 0)]).toEqual([7, 365 * 24])
  expect(game.timer('Bell').left).toBe('30 min')
})

test('with a time of its own it stops coming', () => {
  const game = play('timer Geyser 1h every 25m', '+2h')
  expect([game.text.match(/comes round/g).length, game.board.timers]).toEqual([2, []])
})

test('its interval may be dice, rolled afresh each time', () => {
  expect(play('timer Patrol every 1d6 turns : 2', '+20m 5').timer('Patrol').left).toBe('50 min')
})

test('it may roll on a table, which hurts no one and is the GM’s to tell', () => {
  const game = encounters('timer Wanderers every 20m roll Homebrew', '+40m : 1 2')
  expect(game.text).toMatch(/Rats[^]*Ogre/)
  expect([game.publicLog.includes('Ogre'), game.values('Borin').hp]).toEqual([false, 20])
})

test('with an alarm the clock can stop at what was rolled', () => {
  const game = encounters('timer Wanderers every 20m roll Homebrew alarm', '+1h 2')
  expect(game.question.prompt).toBe('Wanderers comes round: Ogre.')
  expect([game.type('stop').clock, game.timer('Wanderers').left]).toEqual(['Day 1, 08:20', '20 min'])
})

test('stopping before its roll leaves the roll for the next move', () => {
  const game = encounters('timer Wanderers every 20m roll Homebrew', '+1h', 'stop', '+1m')
  expect(game.question.prompt).toMatch(/Homebrew/)
})

test('retiming it moves its next coming', () => {
  expect(play('timer Patrol every 20m', 'retime Patrol +5m').timer('Patrol').left).toBe('25 min')
})

test('any dice can be rolled, openly or in secret', () => {
  expect(play('roll 2d6+1 3 4').players.lastRoll).toMatchObject({ title: '2d6+1 comes to 8' })
  const game = play('roll d20 secret : 17')
  expect([game.entry.title, game.players.lastRoll, game.publicLog]).toEqual(['1d20 comes to 17', null, ''])
})

test('any table can be rolled, by its name or its slot’s, and befalls someone only if the GM says so', () => {
  expect(argosaTable('roll DDM 34').values('Sela').hp).toBe(12)
  expect(argosaTable('roll dark and 11').text).toContain('Curdling (11)')
  expect(argosaTable('roll DDM on Borin : 34 3').values('Borin').hp).toBe(17)
})

test.each([
  ['roll', /either dice or a table/],
  ['roll 4', /has no dice/],
  ['roll Weather', /no table called “Weather”/],
  ['roll 2d6 on Borin', /hurt Borin 2d6/],
  ['timer Patrol 1h roll DDM', /how often/],
  ['timer Patrol every 0m', /no time at all/],
])('“%s” names its cause', (line, cause) => {
  expect(argosaTable().refusal(line)).toMatch(cause)
})

test('one that comes round as it ends is over, though its alarm stops the clock', () => {
  expect(play('timer Lamp 20m every 20m alarm', '+1h', 'stop').board.timers).toEqual([])
})

test('putting one off logs when it next comes round', () => {
  expect(play('timer Patrol every 20m', 'retime Patrol +5m').text).toContain('next in 25 min')
})
