import { expect, test } from 'vitest'
import { deleteGame } from '../../../../electron/rules/campaign/declaring'
import { metersOf } from '../../../support/argosa-party'
import { declare, declaring, homebrew, outcome } from '../../../support/declarations'

const inPlay = () =>
  declaring(
    homebrew('rolltocast'),
    'add Nan hedge bonus 7 hp 9',
    'spell Hex hedge tier 4 duration 1h',
    'spell Jinx hedge',
    'teach Nan Hex, Jinx',
    'nan hex 15',
    'nan jinx 2',
  )

function changed(changes) {
  const game = inPlay()
  expect(declare(game, homebrew('rolltocast', changes))).toBeUndefined()
  return game
}

const check = (bonus, target) => ({ dice: '1d20', bonus, way: 'over', target })

test('a changed rule holds at once, and what its casters had spent stays spent', () => {
  const game = changed({ check: check('bonus', '14+tier') })
  expect([game.row('Nan', 'Hex').chance, game.row('Nan', 'Jinx').remaining, game.timer('Hex').left]).toEqual([
    '50%',
    'locked',
    '1 h',
  ])
})

test('a renamed number keeps its values', () => {
  const game = changed({
    casterNumbers: [{ name: 'wit', min: 0, start: 1, max: 9 }],
    spellNumbers: [{ name: 'circle', min: 0, start: 1, max: 9 }],
    check: check('wit', '10+circle'),
  })
  expect([game.values('Nan').wit, game.row('Nan', 'Hex').chance, game.entry.events]).toEqual([7, '70%', []])
})

test('a number that is dropped stays with each caster and spell, and the entry says so', () => {
  const game = changed({ casterNumbers: [], spellNumbers: [], check: check('', '10') })
  expect(game.text).toMatch(
    /Nan keeps Bonus 7 as a number of their own[^]*Hex and Jinx: the number that the game drops is kept/,
  )
  expect(game.detail('Nan', 'Hex').facts).toContainEqual({ label: 'Tier', value: '4' })
})

test('a narrowed range, and a lock that no longer exists, are told', () => {
  const outcomes = [outcome('Works', 'good', 'margin', null, null, { do: 'effect' })]
  const game = changed({ casterNumbers: [{ name: 'bonus', min: 0, start: 1, max: 5 }], outcomes })
  expect(game.text).toMatch(/Bonus goes from 7 to 5[^]*Nan starts afresh with Jinx/)
})

test('a new pool starts full', () => {
  const game = changed({
    pools: [{ name: 'charms', per: 'caster', ceiling: 'bonus', ownCeiling: false, refill: 'day' }],
  })
  expect(metersOf(game, 'Nan')).toEqual({ HP: 9, Charms: 7 })
})

test('deleting a game leaves its casters on the board with their numbers', () => {
  const game = inPlay()
  expect(game.run((play) => deleteGame(play, 'hedge'))).toBeUndefined()
  expect(game.text).toMatch(/Nan stays as a non-caster[^]*Its 2 spells and 0 tables go with it/)
  expect([metersOf(game, 'Nan'), game.values('Nan').bonus, game.timer('Hex').left]).toEqual([{ HP: 9 }, 7, '1 h'])
})

test.each([
  ['change', (game) => declare(game, homebrew('mana'))],
  ['deletion', (game) => game.run((play) => deleteGame(play, 'hedge'))],
])('a %s is one undo step, after a restart too', (_, act) => {
  const game = inPlay()
  const { board } = game
  expect(act(game)).toBeUndefined()
  expect(game.restart().type('undo').board).toEqual(board)
})

test('a shipped game cannot be deleted', () => {
  expect(inPlay().run((play) => deleteGame(play, 'mana'))).toMatch(/Only a game of your own/)
})
