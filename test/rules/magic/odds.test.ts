import { expect, test } from 'vitest'
import { distributionOf } from '../../../electron/rules/notation/distribution'
import { parseFormula } from '../../../electron/rules/notation/parse-formula'
import { run } from '../../../electron/rules/engine/run'
import { poolOdds } from '../../../electron/rules/games/mystara/pool'
import { MIRA, play, Scenario, SELA, TOM } from '../../support/scenario'

/** Every way that the dice can fall. */
const everyRoll = (...sides) =>
  sides.reduce(
    (rolls, size) => rolls.flatMap((roll) => Array.from({ length: size }, (_, face) => [...roll, face + 1])),
    [[]],
  )

const share = (items, holds) => items.filter(holds).length / items.length

/** Really casts with each roll, and gives the entries. Any further die shows its highest face. */
function castEveryWay(game: Scenario, line, rolls) {
  const { command } = game.read(line).result.value
  return rolls.map((roll) => {
    const faces = [...roll]
    const answer = ({ kind, count, sides, default: usual }) =>
      kind === 'roll' ? { faces: Array.from({ length: count }, () => faces.shift() ?? sides) } : { option: usual ?? '' }
    return run(game.setting.rules, game.state, command, { date: '', answer }).entries[0]
  })
}

const ended =
  (...labels) =>
  ({ outcome }) =>
    labels.includes(outcome.label)
const oddsOf = (game, who, spell) =>
  Object.fromEntries(game.detail(who, spell).odds.map(({ label, chance }) => [label, chance]))

test.each([0, 1, 4, 7, 12])('Blade and Spell’s odds at difficulty %i match all 36 rolls', (difficulty) => {
  const game = play(MIRA, `spell Adhere blade difficulty ${difficulty}`)
  const [odds, casts] = [oddsOf(game, 'Mira', 'Adhere'), castEveryWay(game, 'Mira Adhere', everyRoll(6, 6))]
  expect(odds.Success).toBeCloseTo(share(casts, ended('Success', 'Critical Success')), 12)
  for (const label of ['Critical Success', 'Critical Failure'])
    expect(odds[label]).toBeCloseTo(share(casts, ended(label)), 12)
})

test('Mind 9 casts a fresh Adhere 26 times in 36', () => {
  expect(oddsOf(play(MIRA), 'Mira', 'Adhere').Success).toBeCloseTo(26 / 36, 12)
})

test.each([
  [1, 6],
  [0, 6],
  [2, 1],
  [0, 1],
])('the chance that forcing kills at Stamina %i, Health %i matches all six rolls', (stamina, health) => {
  const hurt = () => play(MIRA, `set Mira stamina ${stamina} health ${health}`)
  const deaths = share(everyRoll(6), ([face]) => hurt().type('Mira Adhere 5 6', `y ${face}`).values('Mira').dead)
  expect(oddsOf(hurt(), 'Mira', 'Adhere')['Forcing kills']).toBeCloseTo(deaths, 12)
})

test('the casts to expect before a failure sum the chances of each unbroken run', () => {
  const runs = [26, 21, 15, 10, 6, 3, 1, 1].map((_, last, ways) =>
    ways.slice(0, last + 1).reduce((all, each) => (all * each) / 36, 1),
  )
  expect(play(MIRA).row('Mira', 'Adhere').remainingHint).toContain(runs.reduce((all, each) => all + each).toFixed(1))
})

test('a spell’s detail says which mishaps are in reach, and how far off the rest are', () => {
  const { mishaps, outlook } = play(MIRA).detail('Mira', 'Adhere')
  expect(mishaps.filter(({ chance }) => chance > 0).map(({ name }) => name)).toEqual([
    'Hand Slipped',
    'Refraction',
    'Nightmare',
    'Surge',
    'Dissolve',
    'Mind Drained',
  ])
  expect(mishaps.at(-1)).toEqual({ name: 'Rip the Weave', chance: 0, castsAway: 5 })
  expect(outlook[1]).toMatchObject({ success: expect.closeTo(21 / 36), note: 'Unstable Energy' })
})

test.each([
  [1, [80, 70, 60, 50, 40, 30, 20, 10]],
  [3, [92, 87, 81, 74, 65, 54, 40, 22]],
  [5, [97, 94, 90, 84, 76, 65, 49, 28]],
  [8, [99, 98, 96, 92, 85, 75, 58, 33]],
])('a pool of %i matches John H. Kim’s published table', (dice, published) => {
  for (const [step, chance] of published.entries())
    expect(Math.abs(poolOdds(play().world, dice, step + 3).success * 100 - chance)).toBeLessThanOrEqual(0.6)
})

test('five dice at difficulty 7 succeed 76.244% of the time and botch 8.231%, or 4.651% by the later rule', () => {
  expect(oddsOf(play(TOM), 'Tom', 'Web')).toMatchObject({
    Success: expect.closeTo(0.76244, 5),
    Botch: expect.closeTo(0.08231, 5),
  })
  expect(oddsOf(play(TOM, 'rule botch later'), 'Tom', 'Web').Botch).toBeCloseTo(0.04651, 5)
})

test.each([
  ['classic', 1],
  ['later', 4],
])('Mystara’s odds under the %s botch match all 1,000 rolls of three dice', (rule, armour) => {
  const game = play(TOM, `rule botch ${rule}`, `set Tom int 1 armour ${armour}`)
  const casts = castEveryWay(game, 'Tom Web', everyRoll(10, 10, 10))
  for (const [label, chance] of Object.entries(oddsOf(game, 'Tom', 'Web')))
    expect(chance).toBeCloseTo(share(casts, ended(label)), 12)
})

test.each([
  [13, 1],
  [15, 3],
  [20, 8],
])('Argosa’s odds at Int %i, DDM %i match every d20 and d8', (int, ddm) => {
  const game = play(SELA, `set Sela int ${int} ddm ${ddm}`)
  const [odds, casts] = [oddsOf(game, 'Sela', 'Veil'), castEveryWay(game, 'Sela Veil', everyRoll(20, 8))]
  expect(odds.Success).toBeCloseTo(share(casts, ended('Success', 'Great Success')), 12)
  for (const label of ['Great Success', 'Terrible Failure'])
    expect(odds[label]).toBeCloseTo(share(casts, ended(label)), 12)
  expect(odds.DDM).toBeCloseTo(
    share(casts, ({ events }) => events.some(({ type }) => type === 'mishap')),
    12,
  )
})

test.each(['adv', 'dis mod -4'])('Argosa’s chance with “%s” matches all 400 pairs', (options) => {
  const casts = castEveryWay(play(SELA), `Sela Veil ${options}`, everyRoll(20, 20))
  expect(casts[0].chance).toBeCloseTo(share(casts, ended('Success', 'Great Success')), 4)
})

test('a formula’s distribution matches every roll', () => {
  const totals = everyRoll(6, 6, 4).map(([a, b, c]) => (a + b) * 10 - c + 1)
  for (const [total, chance] of distributionOf(parseFormula('2d6*10-1d4+1').value))
    expect(chance).toBeCloseTo(
      share(totals, (each) => each === total),
      12,
    )
})
