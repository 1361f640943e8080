import { expect, test } from 'vitest'
import { deleteGame } from '../../../../electron/rules/campaign/declaring'
import { metersOf } from '../../../support/argosa-party'
import { always, declare, declaring, homebrew, outcome } from '../../../support/declarations'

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

const pool = (name, per, ceiling, ownCeiling = false) => ({
  pools: [{ name, per, ceiling, ownCeiling, refill: 'day' }],
})
const withNan = (declaration, ...lines) =>
  declaring(declaration, 'add Nan hedge', 'spell Hex hedge', 'teach Nan Hex', ...lines)

test('what was raised or spent stays so under its new name', () => {
  const named = (own, spells, uses) =>
    always(
      {
        casterNumbers: [{ name: own, min: 0, start: 1, max: 9 }],
        spellNumbers: [{ name: spells, min: 0, start: 1, max: 9 }],
        ...pool(uses, 'spell', '3'),
      },
      { do: 'spend', pool: uses, amount: '1' },
      { do: 'damage', amount: `${own}+${spells}` },
      ...[own, spells].map((number) => ({ do: 'raise', number, by: '1', until: 'night' })),
    )
  const game = withNan(named('strain', 'knots', 'uses'), 'nan hex')
  declare(game, named('dread', 'twists', 'charges'))
  expect([game.entry.events, game.row('Nan', 'Hex').remaining]).toEqual([[], '2 left'])
  expect(metersOf(game.type('nan hex'), 'Nan')).toEqual({ HP: 10 - 2 - 4, 'Dread raised': 2 })
})

test.each([
  ['a lower ceiling', pool('charms', 'caster', '5'), pool('charms', 'caster', '2'), 'Charms goes from 5 to 2', 2],
  ['no more levels', pool('charms', 'level', '3/1'), pool('charms', 'caster', '9'), 'Charms goes from 3/1 to 9', 9],
  [
    'one ceiling for all',
    pool('charms', 'caster', '4', true),
    pool('charms', 'caster', '4'),
    'no longer has Max Charms 4',
    4,
  ],
])('a pool that is given %s is one full meter, and the entry says so', (_, was, now, told, full) => {
  const game = withNan(always(was))
  declare(game, always(now))
  expect(game.text).toContain(told)
  expect(game.card('Nan').meters.slice(1)).toMatchObject([{ label: 'Charms', value: full, max: full }])
})

test.each([
  [[], 'Day 1, 08:01'],
  [['rule round 10'], 'Day 1, 08:00:10'],
])('the campaign’s round follows its game’s, unless the GM has set it: %j', (lines, clock) => {
  const game = withNan(always({}), lines)
  declare(game, always({ round: 60 }))
  expect(game.type('+1r').clock).toBe(clock)
})

test('a cast that was parked at a question carries on under a number’s new name', () => {
  const asking = (name) =>
    homebrew('rolltocast', {
      spellNumbers: [{ name, min: 0, start: 3, max: 9 }],
      check: check('', '10'),
      outcomes: [
        outcome(
          'Works',
          'good',
          'margin',
          null,
          null,
          { do: 'ask', question: 'Push?', yes: [{ do: 'damage', amount: name }], no: [] },
          { do: 'effect' },
        ),
      ],
    })
  const game = withNan(asking('tier'), 'nan hex 15')
  declare(game, asking('circle'))
  expect(metersOf(game.restart().type('resume', 'y'), 'Nan').HP).toBe(7)
})

test('a spell whose formula names a number that is gone is named', () => {
  const game = inPlay().type('spell Hex hedge damage 1d6+Bonus', 'spell Jinx hedge damage 1d6+tier')
  declare(game, homebrew('rolltocast', { casterNumbers: [], check: check('', '10') }))
  expect(game.text).toMatch(/^Hex: a formula names a number that is gone/m)
})
