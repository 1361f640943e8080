import { expect, test } from 'vitest'
import { argosaTable } from '../../support/argosa-party'
import { MIRA, play } from '../../support/scenario'

const turnOf = ({ fight }) => `${fight.round} ${fight.turns.find(({ current }) => current).text}`
const next = (times) => Array(times).fill('next')

test('the party goes first, and after the last turn the next round starts', () => {
  const game = argosaTable('fight')
  const turns = [turnOf(game.board), turnOf(game.type('next').board), turnOf(game.type('next').board)]
  expect(turns).toEqual(['1 The party', '1 The foes', '2 The party'])
  expect([game.clock, turnOf(game.players)]).toEqual(['Day 1, 08:00:06', '2 The party'])
})

test.each([['fight foes'], ['fight foes first'], ['fight', 'fight foes']])(
  'the GM may send the foes first: %s',
  (...lines) => {
    expect(turnOf(argosaTable(lines, next(2)).board)).toBe('2 The foes')
  },
)

test('a round is as long as the campaign’s game says', () => {
  expect(play(MIRA, 'fight', next(2)).clock).toBe('Day 1, 08:00:10')
})

test.each([
  ['The party', 0],
  ['The foes', 1],
])('three rounds begun on the turn of “%s” end on that turn three rounds later', (side, passed) => {
  const game = argosaTable('fight', next(passed), 'timer Stunned 3r on Borin')
  expect(game.timer('Stunned').left).toBe('3 rounds')
  expect(game.type(next(5)).timer('Stunned')).toBeDefined()
  expect(game.type('next').timer('Stunned')).toBeUndefined()
  expect([turnOf(game.board), game.text]).toEqual([`4 ${side}`, expect.stringContaining('Stunned ends')])
})

test('a timer waiting for its place reads “this round”, and ends with the fight', () => {
  const game = argosaTable('fight', 'next', 'timer Stunned 1r on Borin', 'next')
  expect(game.timer('Stunned').left).toBe('this round')
  expect(game.type('fight end').board.timers).toEqual([])
})

test('a timer from before the fight reads in rounds once it is short, and a long one in time', () => {
  const game = argosaTable('timer Fuse 1m', 'timer Torch 1h', 'fight')
  expect(game.board.timers.map(({ left }) => left)).toEqual(['10 rounds', '1 h'])
})

test('damage that comes every round comes at its place in the order', () => {
  const game = play(MIRA).useTable('blade', 'mishap', '1d2', [{ duration: '5r', every: '1r', tickDamage: '1' }])
  game.type('fight', 'next', 'mira adhere 6 6 1', 'next')
  expect(game.values('Mira').stamina).toBe(6)
  expect(game.type('next').values('Mira').stamina).toBe(5)
})

test('moving the clock by rounds counts them', () => {
  expect(turnOf(argosaTable('fight', 'next', '+3r').board)).toBe('4 The party')
})

test.each(['+10m', 'scene', 'downtime 1d', 'rest short'])('“%s” ends the fight, and the fallen leave', (line) => {
  const game = argosaTable('add Ghoul x2 hp 5 npc', 'fight', 'hurt Ghoul 1 5', line)
  expect([game.board.fight, game.card('Ghoul 1'), game.card('Ghoul 2').name]).toEqual([null, undefined, 'Ghoul 2'])
})

test('fallen foes leave when the fight ends, and a fallen friend stays', () => {
  const game = argosaTable('add Ghoul x3 hp 11 npc', 'fight', next(3), 'hurt Ghoul 1, Ghoul 3, Nix 11', 'fight end')
  expect(game.entry.title).toBe('The fight ends after 2 rounds')
  expect(game.board.cards.map(({ name }) => name).slice(3)).toEqual(['Nix', 'Kesta', 'Ghoul 2'])
  expect(game.type('undo').board.cards).toHaveLength(8)
})

test('a spell that outlasts a fallen foe stays when they leave', () => {
  const witch = ['add Witch argosa npc hp 3', 'teach Witch Salt Circle', 'fight', 'witch salt 10 5']
  expect(argosaTable(witch, 'hurt Witch 3', 'fight end').timer('Salt Circle').left).toBe('4 h')
})

test('the clock drops its seconds once they no longer matter', () => {
  expect(argosaTable('fight', next(2), 'fight end', '+10m').clock).toBe('Day 1, 08:10')
})

test('a fight survives a restart', () => {
  expect(turnOf(argosaTable('fight', next(3)).restart().type('next').board)).toBe('3 The party')
})

test.each([
  [[], 'next', /No fight is under way/],
  [[], 'fight end', /No fight is under way/],
  [['fight'], 'fight', /already under way/],
  [[], 'fight dragons', /Try party, foes or end/],
])('after %j, “%s” names its cause', (before, line, cause) => {
  expect(argosaTable(before).refusal(line)).toMatch(cause)
})
