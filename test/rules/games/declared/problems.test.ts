import { expect, test } from 'vitest'
import { fromSaved, toSaved } from '../../../../electron/rules/model/saved-state'
import { rules } from '../../../../electron/rules'
import { declare, declaring, homebrew, outcome } from '../../../support/declarations'
import { play } from '../../../support/scenario'

const check = (changes) => ({ check: { dice: '1d20', bonus: '', way: 'over', target: '10', ...changes } })
const effect = { do: 'effect' }
const margins = (...spans) => ({
  outcomes: spans.map(([from, to], index) => outcome(`O${index}`, 'good', 'margin', from, to, effect)),
})
const steps = (...list) => ({ outcomes: [outcome('Any', 'good', 'margin', null, null, ...list)] })
const number = (name, rest = {}) => ({ casterNumbers: [{ name, min: 0, start: 1, max: 9, ...rest }], ...check({}) })

test.each([
  [check({ target: '10+teir' }), /“teir” is no number that it can use. It can use level, bonus and tier/],
  [check({ target: '1d6' }), /The target cannot have dice/],
  [check({ target: 'process.exit()' }), /is not a formula/],
  [check({ dice: '500d6' }), /too many dice/],
  [check({ dice: '1d20+2' }), /needs plain dice/],
  [check({ dice: '2d6' }), /“Critical Success” can never happen: 2d6 runs from 2 to 12/],
  [margins([null, -3], [0, null]), /No outcome covers a margin from -2 to -1/],
  [margins([0, null]), /No outcome covers a margin of -1 or less/],
  [margins([null, 4]), /No outcome covers a margin of 5 or more/],
  [margins([null, 0], [0, null]), /“O0” and “O1” overlap/],
  [steps({ do: 'spend', pool: 'mana', amount: '1' }, effect), /no pool called “mana”/],
  [steps({ do: 'raise', number: 'fear', by: '1', until: 'day' }, effect), /no number called “fear”/],
  [steps({ do: 'lock', until: 'day' }), /No outcome lets the spell take effect/],
  [number('hp'), /already has a meaning/],
  [number('spell tier'), /already has a meaning/],
  [number('constructor'), /already has a meaning/],
  [number('a1'), /only letters and spaces/],
  [number('wit', { start: 12 }), /starts at 12, which is not from 0 to 9/],
  [{ pools: [{ name: 'slots', per: 'level', ceiling: 'lots', ownCeiling: true, refill: 'day' }] }, /such as 3\/2\/1/],
  [{ name: 'argosa' }, /already a game called Argosa/],
  [{ id: 'blade' }, /already a game called Blade and Spell/],
])('a declaration that cannot work is not saved, and the cause is named: %#', (changes, cause) => {
  const game = play()
  expect(declare(game, homebrew('rolltocast', changes))).toMatch(cause)
  expect(game.state.games).toEqual({})
})

test('one that has been spoilt in the file is named as the file is opened', () => {
  const saved = structuredClone(toSaved(rules.games, declaring(homebrew('rolltocast')).state))
  saved.games.hedge.check.target = 'luck'
  expect(fromSaved(rules.games, saved).error).toMatch(/^games.hedge: The target/)
})
