import { expect, test } from 'vitest'
import { spellDetail } from '../../../../electron/views/spell-detail'
import { declaring, homebrew, outcome, shipped } from '../../../support/declarations'
import { play } from '../../../support/scenario'

const EFFECT = { do: 'effect' }
const CASTER = ['add Wren hedge', 'spell Spark hedge', 'teach Wren Spark']
const spend = (amount) => ({ do: 'spend', pool: 'points', amount })

const bands = (onPartial, onMiss) =>
  homebrew('mana', {
    check: { dice: '2d6', bonus: '', way: 'over', target: '7' },
    outcomes: [
      outcome('Success', 'great', 'margin', 3, null, EFFECT),
      outcome('Partial', 'good', 'margin', 0, 2, EFFECT, ...onPartial),
      outcome('Miss', 'bad', 'margin', null, -1, ...onMiss),
    ],
  })

test('each band of success has its own odds, under their sum', () => {
  const game = declaring(bands([], []), CASTER)
  const { odds } = spellDetail(game.world, game.card('Wren').id, game.row('Wren', 'Spark').id)
  expect(odds.map(({ label, chance }) => [label, Math.round(chance * 36)])).toEqual([
    ['Any success', 21],
    ['Success', 6],
    ['Partial', 15],
    ['Miss', 15],
  ])
})

test('a cost in dice gives the most casts that might be left, and one only for failing is not free', () => {
  expect(declaring(bands([spend('2d4')], []), CASTER).row('Wren', 'Spark').remaining).toBe('up to 5 left')
  expect(declaring(bands([], [spend('1')]), CASTER).row('Wren', 'Spark').remaining).toBe('ready')
})

test('a slot below the spell’s level is refused as that', () => {
  const game = play(`add Ilo ${shipped('vancian').id} slots 3/2`, 'teach Ilo Pea Soup')
  expect(game.refusal('ilo pea soup slot 1')).toMatch(/level 2, and cannot be cast from a lower/)
})

test('yes takes the lowest of the higher slots', () => {
  const game = play('add Ilo vancian slots 3/0/1/1', 'teach Ilo Pea Soup', 'ilo pea soup', 'y')
  expect(game.values('Ilo')).toMatchObject({ slots3: 0, slots4: 1 })
})

test.each([
  ['wren spark 3 5', '2d6: 3 5 → 8, needs 7 or more'],
  ['wren spark =8', '2d6: 8, needs 7 or more'],
])('a check of several dice logs its total: %s', (line, words) => {
  expect(declaring(bands([], []), CASTER, line).text).toContain(words)
})
