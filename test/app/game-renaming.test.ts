import { expect, test } from 'vitest'
import { followingRename } from '../../renderer/library/games/renaming'
import { always } from '../support/declarations'

const numbers = (...names) => names.map((name) => ({ name, min: 0, start: 1, max: 9 }))

test.each([
  ['spellNumbers', 'tier', 'circle', [], ['circle'], '10+tier', '10+circle'],
  ['spellNumbers', 'tier', 'level', [], ['level'], '10+tier-level', '10+spell level-level'],
  ['spellNumbers', 'level', 'circle', [], ['circle'], '10+spell level-level', '10+circle-level'],
  ['casterNumbers', 'will', 'grit', ['grit', 'will power'], [], 'Will+will power', 'grit+will power'],
  ['casterNumbers', 'rank', 'grade', ['grade'], ['rank'], 'spell rank-rank', 'spell rank-grade'],
])('a formula keeps its meaning when one of the %s goes from %s to %s', (list, from, to, casters, spells, was, now) => {
  const game = always(
    { casterNumbers: numbers(...casters), spellNumbers: numbers(...spells) },
    { do: 'damage', amount: was },
  )
  expect(followingRename(game, list, from, to).outcomes[0].steps[0].amount).toBe(now)
})

test('a step follows the pool or the number that it names, inside a question too', () => {
  const ask = (pool, number) => ({
    do: 'ask',
    question: 'Spend cost?',
    yes: [{ do: 'spend', pool, amount: number }],
    no: [{ do: 'raise', number, by: '1', until: 'day' }],
  })
  const game = always({ spellNumbers: numbers('price') }, ask('cost', 'cost'))
  expect(followingRename(game, 'spellNumbers', 'cost', 'price').outcomes[0].steps[0]).toEqual(ask('cost', 'price'))
  expect(followingRename(game, 'pools', 'cost', 'mana').outcomes[0].steps[0]).toEqual(ask('mana', 'cost'))
})
