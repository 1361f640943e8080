import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

const cast = (spell, options = '') => play(TOM[0], `teach Tom ${spell}`, `Tom "${spell}" ${options} : 3s`)

/** Each spell's level, and with three successes its time left and its numbers. */
const WITH_THREE_SUCCESSES = [
  ['Charm Person', 1, '3 days', 'Range 30 ft'],
  ['Detect Magic', 1, 'scene', 'Range 30 ft'],
  ['Floating Disk', 1, '1 day', 'Strength 3'],
  ['Hold Portal', 1, 'until ended', 'Strength 3'],
  ['Light', 1, '3 h', 'Radius 30 ft'],
  ['Magic Missile', 1, undefined, 'Range 60 ft\nDamage 5'],
  ['Protection from Evil', 1, 'scene', 'raised by 3'],
  ['Read Languages', 1, 'scene', 'points 3'],
  ['Shield', 1, 'scene', 'soak dice 3'],
  ['Ventriloquism', 1, 'scene', 'Range 30 ft'],
  ['Continual Light', 2, 'until ended', 'Range 120 ft, Diameter 30 ft'],
  ['Detect Evil', 2, 'scene', 'Range 30 ft'],
  ['Detect Invisible', 2, 'scene', 'Strength 3'],
  ['ESP', 2, 'scene', 'Strength 3'],
  ['Invisibility', 2, 'scene', 'Strength 3, unseen short of combat'],
  ['Knock', 2, undefined, 'Locks 3'],
  ['Levitate', 2, '3 h', 'Strength 3'],
  ['Locate Object', 2, '1 h', 'Reach 180 ft'],
  ['Mirror Image', 2, 'scene', 'Images 3'],
  ['Phantasmal Force', 2, '3 days', 'Range 60 ft'],
  ['Web', 2, '1 day', 'Range 30 ft, Strength 3, To escape 3, To break through 6'],
  ['Clairvoyance', 3, 'scene', 'Range 90 ft'],
  ['Dispel Magic', 3, undefined, 'Range 100 ft, Cancels 3'],
  ['Fireball', 3, undefined, 'Range 120 ft, Radius 30 ft\nDamage 9'],
  ['Fly', 3, '3 h', 'Strength 3'],
  ['Haste', 3, '1 h', 'Range 240 ft, Creatures 3'],
  ['Hold Person', 3, '9 s', 'Range 180 ft'],
  ['Infravision', 3, '1 day', 'heat 3'],
  ["Invisibility 10' radius", 3, 'until ended', 'Range 30 ft'],
  ['Lightning Bolt', 3, undefined, 'Range 90 ft\nDamage 9'],
  ["Protection from Evil 10'", 3, 'scene', 'raised by 3'],
  ['Protection from Normal Missiles', 3, 'scene', 'Range 30 ft, Difficulty to hit raised by 3'],
  ['Water Breathing', 3, '1 day', 'Range 30 ft, Creatures 3'],
]

test('all 33 spells ship, at their levels', () => {
  const shipped = Object.values(play().state.spells).filter(({ game }) => game === 'mystara')
  expect(shipped).toHaveLength(33)
  expect(shipped.map(({ name, values }) => [name, values.level])).toEqual(
    WITH_THREE_SUCCESSES.map((row) => row.slice(0, 2)),
  )
})

test.each(WITH_THREE_SUCCESSES)('%s works out its duration and numbers', (name, _, left, numbers) => {
  const game = cast(name)
  expect(game.timer(name)?.left).toBe(left)
  expect(`${game.text}\n${game.timer(name)?.detail}`).toContain(numbers)
})

test.each(['Light', 'Haste'])('%s lasts the scene if the GM picks that', (name) => {
  expect(cast(name, 'scene').timer(name).left).toBe('scene')
})

test('a reversed form is cast by its own name, or with “reversed”', () => {
  expect(play(TOM, 'teach Tom Light', 'Tom Dark 2s').timer('Dark').left).toBe('2 h')
  expect(cast('Continual Light', 'reversed').timer('Continual Dark')).toBeDefined()
  expect(play(TOM).refusal('Tom Web reversed')).toBe('Web has no reversed form.')
})

test('Hold Person’s difficulty is 5 + its targets, and other modifiers still apply', () => {
  const game = play(TOM, 'teach Tom Hold Person')
  expect(game.preview('Tom Hold Person')).toContain('difficulty 7')
  expect(game.preview('Tom Hold Person on Orc, Ogre mod +1')).toContain('difficulty 9')
  expect(game.preview('Tom Hold Person targets 4')).toContain('difficulty 10')
  expect(game.refusal('Tom Hold Person targets 5')).toMatch(/at most 4/)
})

test('Free Person ends a paralysis for its target alone, and starts no timer', () => {
  const game = play(TOM, 'add Ann blade', 'teach Tom Hold Person', 'Tom Hold Person on Ann, Orc : 3s', 'skip')
  expect(game.badges('Ann')).toEqual(['cannot cast or act'])
  expect(game.type('Tom Free Person on Ann : 1s').badges('Ann')).toEqual([])
  expect(game.board.timers).toMatchObject([{ name: 'Hold Person', who: 'Tom → Orc' }])
})

test('Haste reaches no more creatures than it has successes', () => {
  expect(cast('Haste', 'on A, B, C, D').timer('Haste').who).toBe('Tom → A, B and C')
})
