import { expect, test } from 'vitest'
import { argosaTable, metersOf } from '../../../support/argosa-party'

test('a Short Rest takes 10 minutes, and asks only those with something to regain', () => {
  const game = argosaTable('hurt Borin 9', 'rest short')
  expect(game.question).toMatchObject({ prompt: 'Borin: Will checks', count: 2, sides: 20 })
  expect([game.type('0s').clock, game.question, metersOf(game, 'Borin').HP]).toEqual(['Day 1, 08:10', undefined, 11])
})

test('each success gives back half the hit points still lost, and the GM may just say how many', () => {
  expect(metersOf(argosaTable('hurt Borin 9', 'rest short', '2s'), 'Borin').HP).toBe(17)
})

test('the dice are judged against Will, which is asked for when first needed', () => {
  const game = argosaTable('hurt Borin 8', 'rest short', '9 10')
  expect(game.question.prompt).toBe('What is Borin’s Will?')
  expect(metersOf(game.type('9'), 'Borin').HP).toBe(16)
})

test('a success buys one of a use, a reroll or hit points', () => {
  const game = argosaTable('hurt Aldo 4', 'set Aldo uses 0 rerolls 0', 'rest short', '3 15', 'a use', 'a reroll')
  expect(metersOf(game, 'Aldo')).toMatchObject({ HP: 10, Uses: 1, Rerolls: 1 })
})

test('a failed check can be rerolled', () => {
  const game = argosaTable('hurt Borin 8', 'set Borin will 10', 'rest short', '19 18', 'reroll 4', '1')
  expect(metersOf(game, 'Borin')).toMatchObject({ HP: 16, Rerolls: 0 })
})

test('a Short Rest that is cut short brings nothing back', () => {
  const game = argosaTable('hurt Borin 8', 'timer Patrol 5m alarm', 'rest short', 'stop')
  expect([game.clock, metersOf(game, 'Borin').HP]).toEqual(['Day 1, 08:05', 12])
})

test('a Long Rest is seven days, and restores hit points, uses and rerolls but not Luck', () => {
  const game = argosaTable('sela salt 10 5', 'hurt Sela 12', 'set Sela luck 4 rerolls 0', 'rest long')
  expect([game.clock, game.row('Sela', 'Salt Circle').remaining]).toEqual(['Day 8, 08:00', '2 left'])
  expect(metersOf(game, 'Sela')).toMatchObject({ HP: 12, Uses: 3, Rerolls: 3, Luck: 4 })
})

test('house rules set the checks and the days', () => {
  const game = argosaTable('rule short rest 3 long rest 2', 'rest long', 'hurt Nix 4', 'rest short')
  expect([game.clock, game.question.count]).toEqual(['Day 3, 08:00', 3])
})

test.each([
  ['rest long Sela', /whole party/],
  ['rest short 2', /Leave out the number/],
  ['rest Borin 2', /rest short/],
])('“%s” names its cause', (line, cause) => {
  expect(argosaTable().refusal(line)).toMatch(cause)
})
