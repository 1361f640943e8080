import { expect, test } from 'vitest'
import { play, TOM } from '../../support/scenario'

const table = (...lines) =>
  play(TOM, 'teach Tom Hold Person', 'add Borin wits 2 alertness 1', 'add Orc x2 npc', 'fight', ...lines)
const order = ({ fight }) => fight.turns.map(({ lead, text, current }) => `${current ? '>' : ''}${lead} ${text}`)

test('a round waits for initiative, which is asked for the whole table in one go', () => {
  const game = table()
  expect(order(game.board)).toEqual(['– Tom', '– Borin', '– Orc 1', '– Orc 2'])
  expect(game.type('next').question.kind).toBe('numbers')
  expect(order(game.type('4 5 3 6').board)).toEqual(['>6 Orc 2', '5 Borin', '4 Tom', '3 Orc 1'])
})

test('it can be given by name, for a band at once, and whoever is left out rolls', () => {
  const game = table('initiative', 'orcs 2, tom at 4', '6 7 8')
  expect(order(game.board)).toEqual(['>4 Tom', '3 Borin', '2 Orc 1', '2 Orc 2'])
})

test('anyone can be given one on their own', () => {
  expect(order(table('initiative Borin at 5', 'initiative Orcs at 6').board)).toEqual([
    '>6 Orc 1',
    '6 Orc 2',
    '5 Borin',
    '– Tom',
  ])
})

test('a begun cast sits in the same list, and passing its turn asks to roll it', () => {
  const game = table('initiative', '5 4 2 1', 'begin Tom Web on Spider')
  expect(order(game.board)).toEqual(['>5 Tom', '4 Borin', '3 Tom’s Web', '2 Orc 1', '1 Orc 2'])
  game.type('next', 'next', 'next', 'roll 3s')
  expect([game.log.at(-2).outcome.label, order(game.board)[2]]).toEqual(['Success', '>2 Orc 1'])
})

test('each round has its own initiative', () => {
  const game = table('initiative', '5 4 2 1', 'next', 'next', 'next', 'next')
  expect([game.board.fight.round, game.clock, order(game.board)[0]]).toEqual([2, 'Day 1, 08:00:03', '– Tom'])
})

test('a spell of one round ends when the count reaches the number that it came off on', () => {
  const game = table(
    'initiative',
    '6 4 2 1',
    'begin Tom Hold Person on Spider',
    'next',
    'next',
    'resolve 1s',
    'next',
    'next',
  )
  // Numbers given one at a time do not start the count.
  game.type('initiative Orc 2 at 1', 'initiative', '6 4 3 -')
  expect(game.timer('Hold Person').left).toBe('this round')
  expect(game.type('next').timer('Hold Person')).toBeDefined()
  expect(game.type('next').timer('Hold Person')).toBeUndefined()
})

test('the fallen have no turn', () => {
  expect(order(table('initiative', '5 4 2 1', 'kill Borin').board)).toEqual(['>5 Tom', '2 Orc 1', '1 Orc 2'])
})

test('the players’ order leaves out hidden foes', () => {
  const game = table('initiative', '4 5 3 6', 'reveal Orc 1')
  expect(order(game.players)).toEqual(['>5 Borin', '4 Tom', '3 Orc 1'])
  expect(game.publicLog).not.toContain('Orc 2')
})

test.each([
  ['1 2 3 4 5', /more numbers than the 4/],
  ['1 99', /from 0 to 30, not 99/],
  ['Zed 4', /no answer called “Zed”/],
])('the answer “%s” names its cause', (answer, cause) => {
  expect(table('initiative').refusal(answer)).toMatch(cause)
})
