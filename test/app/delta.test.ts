import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deltaOf, withDelta } from '../../shared/delta'
import { randomPlay } from '../support/random-play'
import { tableView } from '../../electron/views/cards'
import { rules } from '../../electron/rules'

const sent = (value) => JSON.parse(JSON.stringify(value))
const received = (before, after) => withDelta(sent(before), sent(deltaOf(before, after) ?? {}))

test('a delta, sent as JSON, turns any value into any other', () => {
  const value = fc.object({
    key: fc.constantFrom('a', 'b'),
    values: [fc.constantFrom(0, 1, 'x', null, true)],
    maxKeys: 2,
  })
  fc.assert(
    fc.property(value, value, (before, after) => void expect(received(before, after)).toStrictEqual(sent(after))),
    { seed: 1, numRuns: 1000 },
  )
})

test('through random play, the board that is sent is the board worked out afresh', () => {
  const boardOf = (state) => tableView({ state, games: rules.games })
  for (const { before, game } of randomPlay(3, 400))
    expect(received(boardOf(before), boardOf(game.state))).toStrictEqual(sent(boardOf(structuredClone(game.state))))
})
