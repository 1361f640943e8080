import { expect, test } from 'vitest'
import { rowProblem } from '../../../electron/rules/magic/library-checks'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

/** Sela's spell fails terribly, on a table whose first row is this one. */
const suffer = (row, ...before) =>
  play(SELA, ...before)
    .useTable('argosa', 'ddm', '1d2', [row, {}])
    .type('Sela Veil 20 1')

test('a row’s damage may be a formula of dice and level', () => {
  expect(suffer({ damage: '1d4+level' }).type('2').values('Sela').hp).toBe(7)
})

test('an area takes whoever the GM names', () => {
  expect(suffer({ damage: '2', area: '10 ft' }, 'add Borin hp 5').type('all').values('Borin').hp).toBe(3)
})

test.each([
  ['casting', 'Sela Veil'],
  ['speech', 'Sela Veil'],
  ['hands', 'Sela Veil'],
  ['sleep', 'sleep Sela'],
  ['study', 'learn Sela Rust Psalm for 1d'],
])('a timer can block %s', (block, line) => {
  const game = suffer({ duration: '1h', blocks: [block] })
  expect(game.refusal(line)).toMatch(/cannot|no free hand/)
  expect(game.type('+1h').try(line)).toBeUndefined()
})

test('a timer can tick, and a cast holds it off only where the row says so', () => {
  const row = { duration: '3m', every: '1m', tickDamage: '2' }
  const hp = (each) => suffer(each).type('+30s', 'Sela Veil 10 8', '+1h').values('Sela').hp
  expect([hp(row), hp({ ...row, castRestartsTick: true })]).toEqual([6, 8])
})

test('a timer can make a touch harmful', () => {
  expect(
    suffer({ duration: 'scene', touchDamage: '3' }, 'add Borin hp 5').type('touch Sela Borin').values('Borin').hp,
  ).toBe(2)
})

test('a timer can end in an alarm', () => {
  expect(suffer({ duration: '2 rounds', alarm: 'Wolves.' }).type('+1h').question.prompt).toBe('Oddity: Wolves.')
})

test.each([
  ['ally', 'Sela → Borin'],
  ['caster', 'Sela'],
])('a row can turn the spell on the %s', (retarget, who) => {
  expect(suffer({ retarget }, 'add Borin').timer('Veil').who).toBe(who)
})

test('a row can take an item, or the caster', () => {
  expect(suffer({ losesItem: true }, 'set Sela equipment hat').values('Sela').equipment).toEqual([])
  expect(suffer({ banishes: true }).badges('Sela')).toEqual(['lost to the void'])
})

test('a row moves a number within its range, by key or label, and skips one that the caster lacks', () => {
  expect(suffer({ adjust: { key: 'Rerolls', by: -9 } }).values('Sela').rerolls).toBe(0)
  expect(suffer({ adjust: { key: 'willpower', by: -1 } }).values('Sela').willpower).toBeUndefined()
})

test('a number that a row moves has its usual consequences', () => {
  expect(suffer({ adjust: { key: 'Max HP', by: -4 } }).values('Sela').hp).toBe(8)
  const game = play(MIRA).useTable('blade', 'mishap', '1d2', [{ adjust: { key: 'health', by: -6 } }])
  expect(game.type('Mira Adhere 6 6 1').badges('Mira')).toEqual(['dead'])
})

test('“roll again” is obeyed two rolls deep, and no deeper', () => {
  const game = suffer({ rollAgain: 2 }).type('1 1 1 1 1 1')
  expect(game.question).toBeUndefined()
  expect(game.entry.events.filter(({ type }) => type === 'mishap')).toHaveLength(7)
})

test('a total takes every row that holds it, the end row if past the end, and none in a gap', () => {
  const rows = [
    { min: 2, max: 3, name: 'Ash' },
    { min: 3, max: 3, name: 'Bone' },
    { min: 5, max: 5, name: 'Coal' },
  ]
  const rolled = (face) => play(SELA).useTable('argosa', 'ddm', '1d6', rows).type(`Sela Veil 20 ${face}`).text
  expect([1, 3, 4, 6].map((face) => rolled(face).match(/Ash|Bone|Coal|no row/g))).toEqual([
    ['Ash'],
    ['Ash', 'Bone'],
    ['no row'],
    ['Coal'],
  ])
})

test('with the GM’s own book, the console rolls and logs what they read out', () => {
  const game = play(SELA, 'rule ddm table book', 'Sela Veil 20 00')
  expect(game.question.prompt).toContain('Look up 100')
  expect(game.type('Her hair turns white').text).toContain('DDM table (100). Her hair turns white')
})

test('a botch table is rolled on a botch and when control is lost', () => {
  const game = play(TOM).useTable('mystara', 'botch', '1d2', [{ name: 'Fog', duration: '1h', blocks: ['meditation'] }])
  expect(game.type('Tom Web mod +4 : 1').refusal('meditate Tom')).toMatch(/cannot meditate/)
  expect(game.type('Tom Web 1 2 2 2 2 1').text).toContain('Fog (1)')
})

test.each([
  [{ blocks: ['casting'] }, /needs a duration/],
  [{ duration: '1h', every: '1m' }, /interval and its damage/],
  [{ damage: 'lots' }, /not a formula/],
  [{ min: 3, max: 1 }, /runs backwards/],
])('a row that cannot be played is refused: %j', (row, reason) => {
  expect(rowProblem({ min: 1, max: 1, name: 'Oddity', text: '', ...row })).toMatch(reason)
})

test('a row’s repeating and touch damage count the caster’s level', () => {
  const row = { duration: '1m', every: '1m', tickDamage: 'level', touchDamage: 'level+1' }
  const game = suffer(row, 'add Borin hp 9').type('touch Sela Borin', '+1m')
  expect([game.values('Sela').hp, game.values('Borin').hp]).toEqual([9, 5])
})

test('a row that changes Luck reaches another game’s caster’s Luck', () => {
  const game = play(MIRA, 'rule ddm flat').useTable('argosa', 'ddm', '1d2', [{ adjust: { key: 'luck', by: -2 } }])
  expect(game.type('use Mira Wand : 1 1', '9').card('Mira').meters.at(-1)).toMatchObject({ value: 7, max: 9 })
})
