import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

const BENNY = ['add Benny mystara arete 6 int 4 spellcasting 4', 'teach Benny Shield']
const order = (game) => game.board.underWay.map(({ lead, text }) => `${lead} ${text}`)

test('a begun cast comes off at initiative less its level, and is rolled then', () => {
  const game = play(TOM, 'begin Tom Web at 4')
  expect(order(game)).toEqual(['2 Tom’s Web'])
  expect(game.values('Tom').willpower).toBe(5)
  expect(game.type('resolve Tom 2 5 7 9 10').text).toMatch(
    /3 successes at difficulty 7[^]*Willpower 5 → 4[^]*Range 30 ft/,
  )
  expect(order(game)).toEqual([])
})

test('it may come off on 0 or less', () => {
  expect(order(play(TOM, 'begin Tom Fireball at 1'))).toEqual(['-2 Tom’s Fireball'])
})

test('begun casts are listed as they come off, ties in the order begun', () => {
  const game = play(TOM, BENNY, 'begin Benny Shield at 3', 'begin Tom Web at 4')
  expect(order(game)).toEqual(['2 Benny’s Shield', '2 Tom’s Web'])
  expect(game.type('resolve 1s').entry.who).toBe('Benny')
})

test('initiative is Wits + Alertness at difficulty 6, rolled at the start or beforehand', () => {
  expect(order(play(TOM, 'begin Tom Web 5 6 10', '2', '1'))).toEqual(['0 Tom’s Web'])
  expect(order(play(TOM, 'initiative Tom 6 6 6', '2', '1', 'begin Tom Web'))).toEqual(['1 Tom’s Web'])
})

test('health levels taken in between raise the difficulty and shrink the pool', () => {
  const game = play(TOM, 'begin Tom Web at 4', 'hurt Tom 2', 'resolve Tom 8 8 9 9')
  expect(game.text).toContain('2 successes at difficulty 9')
})

test('wounds from before the cast only shrink the pool', () => {
  expect(play(TOM, 'hurt Tom 2', 'begin Tom Web at 4').preview('resolve Tom')).toContain('4d10 at difficulty 7')
})

test('wounds that take the difficulty above 10 lose control', () => {
  expect(play(TOM, 'begin Tom Web at 4', 'hurt Tom 4', 'resolve Tom').outcome).toBe('Control lost')
})

test('the options chosen at the start hold, whether it is resolved or cast', () => {
  const game = play(TOM, 'begin Tom Web at 4 on Orc mod 1', 'Tom Web 7 7 7 7 8')
  expect(game.timer('Web')).toMatchObject({ who: 'Tom → Orc', detail: expect.stringContaining('Strength 1') })
})

test('one spell at a time', () => {
  const game = play(TOM, 'begin Tom Web at 4')
  for (const line of ['Tom Fireball', 'begin Tom Fireball at 3'])
    expect(game.refusal(line)).toMatch(/still casting Web/)
})

test.each(['abandon Tom', 'hurt Tom 7', 'scene'])('“%s” drops a begun cast at no cost', (line) => {
  const game = play(TOM, 'begin Tom Web at 4', line)
  expect([order(game), game.values('Tom').willpower]).toEqual([[], 5])
  expect(game.text).toContain('Tom abandons Web')
})

test('moving the clock asks for each to be rolled or abandoned', () => {
  const game = play(TOM, BENNY, 'begin Tom Web at 9', 'begin Benny Shield at 3', '+1r', 'roll 2s', 'abandon')
  expect(game.log.at(-2)).toMatchObject({ title: 'Tom casts Web', outcome: { label: 'Success' } })
  expect(game.text).toContain('Benny abandons Shield')
  expect(game.clock).toBe('Day 1, 08:00:03')
})

test('stopping the clock there leaves the cast begun', () => {
  const game = play(TOM, 'begin Tom Web at 4', '+1r', 'stop')
  expect([game.clock, order(game)]).toEqual(['Day 1, 08:00', ['2 Tom’s Web']])
})

test('both steps can be clicked', () => {
  const game = play(TOM)
  game.click(game.detail('Tom', 'Web').actions, 'Begin in combat…', { at: 4 })
  expect(game.click(game.board.underWay[0].actions, 'Roll').type('3s').outcome).toBe('Success')
})

test('a begun cast’s row shows the roll that will be made', () => {
  const game = play(TOM, 'teach Tom Hold Person', 'begin Tom Hold Person at 5 on Orc, Ogre, Troll')
  expect(game.row('Tom', 'Hold Person')).toMatchObject({ difficulty: 9, chance: '49%' })
  expect(game.type('resolve Tom 9 8 8 8 8').text).toContain('1 success at difficulty 9')
})

test('a begun cast follows its target through a rename', () => {
  const game = play(
    TOM,
    'add Borin hp 9',
    'begin Tom Fireball at 5 on Borin',
    'set Borin name Bor',
    'resolve Tom 1s',
    'skip',
  )
  expect(game.values('Bor').hp).toBe(6)
})

test('a wound marked on the meter raises a begun cast’s difficulty, and one that is corrected does not', () => {
  const game = play(TOM, 'begin Tom Web at 4', 'set Tom wounds +1')
  expect(game.row('Tom', 'Web').difficulty).toBe(8)
  game.type('hurt Tom 2').correct(game.entry.n)
  expect(game.row('Tom', 'Web').difficulty).toBe(8)
})

test('in a fight a begun cast takes its place in the order, and is rolled as its turn passes', () => {
  const game = play(TOM, 'add Borin', 'fight', 'initiative', '4 3', 'begin Tom Web')
  expect(game.board.fight.turns.map(({ lead, text }) => `${lead} ${text}`)).toEqual(['4 Tom', '3 Borin', '2 Tom’s Web'])
  game.type('next', 'next', 'next', 'roll 2s')
  expect([game.timer('Web').detail, game.board.fight.round]).toEqual([expect.stringContaining('Strength 2'), 2])
})
