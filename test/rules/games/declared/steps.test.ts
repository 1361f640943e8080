import { expect, test } from 'vitest'
import { metersOf } from '../../../support/argosa-party'
import { always, declare, declaring, homebrew, outcome } from '../../../support/declarations'

const witch = (declaration, ...lines) =>
  declaring(declaration, 'add Nan hedge level 3', 'spell Hex hedge duration 1h', 'teach Nan Hex', ...lines)
const pool = (per, ceiling, refill) => ({ pools: [{ name: 'charms', per, ceiling, ownCeiling: false, refill }] })
const spend = { do: 'spend', pool: 'charms', amount: '1' }

test.each([
  ['scene', ['scene']],
  ['day', ['wait until midnight']],
  ['night', ['sleep 4h', '', 'sleep 4h', '']],
  ['unbroken sleep', ['sleep 8h', '']],
  ['rest', ['rest']],
])('a pool with a ceiling by formula refills at “%s”', (refill, lines) => {
  const game = witch(always(pool('caster', 'level*2', refill), spend), 'nan hex', '+1h')
  expect([metersOf(game, 'Nan').Charms, metersOf(game.type(lines), 'Nan').Charms]).toEqual([5, 6])
})

test('a pool for each spell counts that spell’s casts alone', () => {
  const game = witch(
    always(pool('spell', 'level-cost', 'day'), spend),
    'spell Jinx hedge',
    'teach Nan Jinx',
    'nan hex',
    'nan hex',
  )
  expect(['Hex', 'Jinx'].map((spell) => game.row('Nan', spell).remaining)).toEqual(['0 left', '2 left'])
  expect(game.refusal('nan hex')).toMatch(/too few charms/)
})

test('a caster’s number can be raised until a reset, and formulas use the raised one', () => {
  const strain = { casterNumbers: [{ name: 'strain', min: 0, start: 1, max: 9 }] }
  const steps = [
    { do: 'damage', amount: 'strain' },
    { do: 'raise', number: 'strain', by: '2', until: 'scene' },
  ]
  const game = witch(always(strain, ...steps), 'nan hex', 'nan hex')
  expect(metersOf(game, 'Nan')).toEqual({ HP: 6, 'Strain raised': 4 })
  expect(metersOf(game.type('scene', 'nan hex'), 'Nan').HP).toBe(5)
})

test.each([
  [['y', '4'], 6, 'ready'],
  [['n'], 10, 'locked'],
])('a step can ask, and each answer has its own steps: %j', (answers, hp, remaining) => {
  const ask = {
    do: 'ask',
    question: 'Pay in blood?',
    yes: [{ do: 'damage', amount: '1d6' }],
    no: [{ do: 'lock', until: 'day' }],
  }
  const game = witch(always({}, ask), 'nan hex')
  expect(game.question.prompt).toBe('Nan: Pay in blood?')
  expect([metersOf(game.type(answers), 'Nan').HP, game.row('Nan', 'Hex').remaining]).toEqual([hp, remaining])
})

test('a spell’s formulas can use its own numbers', () => {
  const game = witch(always({}), 'spell Hex hedge cost 4 duration cost*level minutes', 'nan hex')
  expect(game.timer('Hex').left).toBe('12 min')
})

test('the odds of every outcome are those of really casting with every roll', () => {
  const outcomes = [
    outcome('Surge', 'great', 'margin', 4, null, { do: 'effect' }),
    outcome('Works', 'good', 'margin', 0, 3, { do: 'effect' }),
    outcome('Fizzles', 'bad', 'margin', null, -1),
    outcome('Backfires', 'dire', 'natural', null, 4),
  ]
  const declaration = homebrew('rolltocast', {
    check: { dice: '3d4', bonus: 'bonus', way: 'over', target: '7+tier' },
    outcomes,
  })
  const faces = [1, 2, 3, 4]
  const rolls = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => `${a} ${b} ${c}`)))
  const game = witch(declaration)
  const seen = rolls.map((roll) => {
    const { outcome: label } = game.type(`nan hex ${roll}`)
    game.type('undo')
    return label
  })
  const share = (...labels) => seen.filter((label) => labels.includes(label)).length / rolls.length
  expect(Object.fromEntries(game.detail('Nan', 'Hex').odds.map(({ label, chance }) => [label, chance]))).toEqual({
    Success: share('Surge', 'Works'),
    Surge: share('Surge'),
    Fizzles: share('Fizzles'),
    Backfires: share('Backfires'),
  })
})

test('a declared game is in the campaign, and plays on after a restart', () => {
  const game = witch(always(pool('caster', '2', 'night'), spend), 'nan hex').restart()
  expect(game.type('nan hex').row('Nan', 'Hex').remaining).toBe('0 left')
})

const dearer = { do: 'raise', number: 'cost', by: '1', until: 'night' }

test.each([
  ['raises its own cost', pool('caster', '7', 'night'), [{ ...spend, amount: 'cost' }, dearer], 3],
  ['raises its cost in slots', pool('level', '2/4', 'night'), [{ ...spend, amount: 'cost' }, dearer], 2],
  ['is free only at first', pool('caster', '3', 'night'), [{ ...spend, amount: 'cost-1' }, dearer], 3],
  ['raises something else', pool('caster', '120', 'night'), [spend, dearer], 120],
  ['locks itself', pool('caster', '5', 'night'), [spend, { do: 'lock', until: 'night' }], 1],
])('the casts left are those that can really be made, when a spell %s', (_, pools, steps, casts) => {
  const game = witch(always(pools, ...steps))
  for (let left = casts; left > 0; left--) {
    expect(game.row('Nan', 'Hex').remaining).toBe(`${left} left`)
    game.type('nan hex')
    if (game.question) game.type('')
  }
  game.refusal('nan hex')
})

test('a pool that only a failure spends allows no cast once it is empty', () => {
  const outcomes = [
    outcome('Works', 'good', 'margin', 0, null, { do: 'effect' }),
    outcome('Fails', 'bad', 'margin', null, -1, { ...spend, amount: '2' }),
  ]
  const game = witch(
    homebrew('rolltocast', { ...pool('caster', '3', 'night'), outcomes }),
    'nan hex 2',
    'nan hex 19',
    'nan hex 2',
  )
  expect(game.refusal('nan hex 19')).toMatch(/too few charms/)
})

test('a d100 game takes a modifier of its own size', () => {
  const outcomes = [
    outcome('Works', 'good', 'margin', 0, null, { do: 'effect' }),
    outcome('Fails', 'bad', 'margin', null, -1),
  ]
  const game = witch(
    homebrew('rolltocast', { check: { dice: 'd100', bonus: '', way: 'under', target: '65' }, outcomes }),
  )
  expect(game.preview('nan hex -40')).toContain('needs 25 or less · Success 25%')
})

test('a pool or a number can have “spell” in its name', () => {
  const changes = {
    pools: [{ name: 'spell points', per: 'caster', ceiling: '5', ownCeiling: true, refill: 'night' }],
    spellNumbers: [{ name: 'spell level', min: 0, start: 1, max: 9 }],
  }
  const game = declaring(
    always(changes, { do: 'spend', pool: 'spell points', amount: 'spell level*2' }),
    'add Nan hedge spell points 9',
    'spell Hex hedge spell level 3',
    'teach Nan Hex',
    'nan hex',
  )
  expect(metersOf(game, 'Nan')['Spell points']).toBe(3)
})

test.each(['rest', 'rest party'])('“%s” rests the casters of every game that has a rest', (line) => {
  const resting = always(pool('caster', '2', 'rest'), spend)
  const game = witch(resting, 'add Borin', 'nan hex')
  declare(game, { ...resting, id: 'fen', name: 'Fen magic' })
  game.type('add Oda fen', 'set Oda charms 0', line)
  expect(['Nan', 'Oda'].map((name) => metersOf(game, name).Charms)).toEqual([2, 2])
})

test('Argosa’s Short Rest button is not taken for a declared game’s rest', () => {
  const game = witch(always(pool('caster', '2', 'rest'), spend), 'add Sela argosa')
  expect(game.run({ verb: 'rest', args: { kind: 'short' } })).toBeUndefined()
  expect(game.entry.title).toBe('The party takes a Short Rest')
})
