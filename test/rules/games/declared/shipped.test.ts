import { expect, test } from 'vitest'
import { rules } from '../../../../electron/rules'
import { spellProblem, tableProblem } from '../../../../electron/rules/magic/library-checks'
import { metersOf } from '../../../support/argosa-party'
import { play } from '../../../support/scenario'

const vex = (...lines) =>
  play('add Vex rolltocast bonus 2', 'spell Spark rolltocast tier 1 duration 10m', 'teach Vex Spark', ...lines)
const ilo = (...lines) =>
  play('add Ilo vancian slots 3/2/1', 'spell Sleet vancian level 2', 'teach Ilo Sleet, Candle Trick', ...lines)
const ona = (...lines) => play('add Ona mana points 10', 'spell Glow mana cost 3', 'teach Ona Glow', ...lines)
const slotsOf = (game) =>
  game
    .card('Ilo')
    .meters.slice(1)
    .map(({ value }) => value)

test('every shipped declaration, spell and table passes the checks that a GM’s must', () => {
  const problems = rules.games.flatMap((game) => [
    ...(game.declared?.interpreter.problems(game.declared.declaration) ?? []),
    ...game.spells.map((spell) => spellProblem(rules, spell)),
    ...game.tables.map((table) => tableProblem(rules, table)),
  ])
  expect(problems.filter(Boolean)).toEqual([])
})

test('Roll to cast: d20 + bonus at or over 10 + tier', () => {
  expect(vex().row('Vex', 'Spark').chance).toBe('60%')
  expect(['9', '8'].map((die) => vex(`vex spark ${die}`).outcome)).toEqual(['Success', 'Failure'])
  expect(vex('vex spark +1 8').outcome).toBe('Success')
})

test('Roll to cast: a failure locks the spell until a night’s sleep, and not until midnight', () => {
  const game = vex('vex spark 2', '+1d')
  expect([game.row('Vex', 'Spark').remaining, game.refusal('vex spark')]).toEqual([
    'locked',
    'Spark is locked for Vex until a night’s sleep.',
  ])
  expect(game.type('sleep 8h', '').row('Vex', 'Spark').refusal).toBeNull()
  expect(game.type('vex spark 2', 'unlock Vex Spark').row('Vex', 'Spark').refusal).toBeNull()
})

test('Roll to cast: a 1 always fails and rolls a mishap, and a 20 always works and doubles a number', () => {
  const skilled = vex('set Vex bonus 30')
  expect([
    skilled.row('Vex', 'Spark').chance,
    skilled.type('vex spark 1 1 4').outcome,
    metersOf(skilled, 'Vex').HP,
  ]).toEqual(['95%', 'Critical Failure', 6])
  const hopeless = vex('set Vex bonus =-10')
  expect([hopeless.row('Vex', 'Spark').chance, hopeless.type('vex spark 20', 'duration').timer('Spark').left]).toEqual([
    '5%',
    '20 min',
  ])
})

test('Spell slots: a cast spends a slot of its level, with no roll and no odds', () => {
  const game = ilo()
  expect(game.row('Ilo', 'Sleet')).toMatchObject({ chance: '', remaining: '3 left' })
  expect(slotsOf(game.type('ilo sleet'))).toEqual([3, 1, 1])
})

test('Spell slots: level 0 is free', () => {
  const game = ilo('ilo candle')
  expect([slotsOf(game), game.row('Ilo', 'Candle Trick').remaining]).toEqual([[3, 2, 1], 'free'])
})

test.each([['ilo sleet slot 3'], ['ilo sleet', 'higher', '']])(
  'Spell slots: the GM may choose a higher one: %s',
  (...lines) => {
    expect(slotsOf(ilo(lines))).toEqual([3, 2, 0])
  },
)

test('Spell slots: with none of its level, a higher one is asked for, and with none at all it is refused', () => {
  const game = ilo('ilo sleet', 'ilo sleet', 'ilo sleet')
  expect(game.question.prompt).toBe('Ilo has no level 2 slots left. Use a higher one?')
  expect(game.type('').refusal('ilo sleet')).toMatch(/too few slots/)
  expect(slotsOf(game.type('sleep 8h', ''))).toEqual([3, 2, 1])
})

test('Spell slots: more slots are had at once, fewer take the spare ones, and nonsense is refused', () => {
  const game = ilo('ilo sleet', 'set Ilo slots 1/3/1/1')
  expect(slotsOf(game)).toEqual([1, 2, 1, 1])
  expect(game.refusal('set Ilo slots many')).toMatch(/such as 3\/2\/1/)
})

test('Spell points: a cast spends its cost from a pool that a night’s sleep refills', () => {
  const game = ona('ona glow', 'ona glow', 'ona glow')
  expect([metersOf(game, 'Ona').Points, game.row('Ona', 'Glow').remaining]).toEqual([1, '0 left'])
  expect(game.refusal('ona glow')).toMatch(/too few points left for Glow/)
  expect(game.type('sleep 8h', '').row('Ona', 'Glow').remaining).toBe('3 left')
})

test('a caster holds one spell in focus at a time', () => {
  const game = ona('spell Glow mana duration 1h focus', 'teach Ona Otter', 'ona glow', 'ona otter')
  expect([game.board.timers.map(({ name }) => name), game.badges('Ona')]).toEqual([
    ['Otter’s Coat'],
    ['focus on Otter’s Coat'],
  ])
})

test.each([
  [['hurt Ona 1', 'y'], 1],
  [['hurt Ona 1', 'n'], 0],
  [['hurt Ona 10'], 0],
])('damage asks whether focus is kept, and a fall ends it: %j', (lines, running) => {
  expect(ona('teach Ona Otter', 'ona otter', lines).board.timers).toHaveLength(running)
})

test('a number of the GM’s own may share a game’s word', () => {
  expect(play('add Borin hp 12 mana 5').values('Borin')).toMatchObject({ hp: 12, mana: 5 })
})

test('lowering hit points by hand offers the loss of focus, and raising them does not', () => {
  const game = ona('teach Ona Otter', 'ona otter', 'set Ona hp -2')
  expect([game.question, game.offers]).toEqual([undefined, ['falter']])
  expect(game.type('falter').board.timers).toEqual([])
  expect(game.type('undo', 'set Ona hp +1').offers).toEqual([])
})
