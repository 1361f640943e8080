import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

const duel = (theirs, toms, ...lines) =>
  play(TOM[0], 'add Bill mystara arete 3', `teach Bill ${theirs}`, `teach Tom ${toms}`, ...lines)

test('Dispel Magic lowers an effect’s strength, and what was worked out from it shrinks', () => {
  const game = duel('Light', 'Dispel Magic', 'Bill Light 3s', '+30m', 'Tom Dispel Magic on Light : 1s')
  expect(game.timer('Light')).toMatchObject({ left: '1 h 30 min', detail: 'Radius 20 ft, strength 2' })
})

test('at strength 0 the effect ends', () => {
  expect(duel('Web', 'Dispel Magic', 'Bill Web 2s', 'Tom Dispel Magic on Web : 2s').timer('Web')).toBeUndefined()
})

test('an effect ends when its shrunken duration is already over', () => {
  expect(duel('Fly', 'Dispel Magic', 'Bill Fly 3s', '+2h', 'Tom Dispel on Fly : 1s').timer('Fly')).toBeUndefined()
})

test('Dispel Magic works only on other people’s spells', () => {
  const game = duel('Web', 'Dispel Magic, Shield', 'Bill Web 2s', 'Tom Shield 2s', 'Tom Dispel 1s')
  expect(game.question.options.map(({ label }) => label)).toEqual(['Web (Bill, strength 2)', 'None of these'])
})

test('against another game’s spell, Dispel Magic is the GM’s call', () => {
  const game = duel('Web', 'Dispel Magic', 'add Mira blade', 'teach Mira Feather Step', 'Mira Feather Step 2 2')
  expect(game.type('Tom Dispel on Feather Step : 1s', 'y').timer('Feather Step')).toBeUndefined()
})

test('Knock lowers Hold Portal, and ends it below 1', () => {
  const game = duel('Hold Portal', 'Knock', 'Bill Hold Portal on Gate : 3s', 'Tom Knock on Gate : 2s')
  expect(game.timer('Hold Portal').detail).toBe('Strength 1')
  expect(game.type('Tom Knock 1s', '').timer('Hold Portal')).toBeUndefined()
})

test('Knock also works on a homebrew Wizard Lock', () => {
  const game = duel('Web', 'Knock', 'spell Wizard Lock mystara duration permanent tags lock', 'teach Bill Wizard Lock')
  expect(game.type('Bill Wizard Lock 1s', 'Tom Knock on Wizard Lock : 1s').board.timers).toEqual([])
})

test('Detect Invisible pierces an invisibility for its caster alone', () => {
  const game = duel('Invisibility', 'Detect Invisible', 'Bill Invisibility 2s', 'Tom Detect Invisible 3s')
  expect(game.text).toMatch(/To Tom alone, Invisibility .* is plainly seen/)
  expect(game.timer('Invisibility').detail).toBe('Strength 2, unseen unless sudden or loud')
})

test('Detect Invisible also counts against an invisibility cast later', () => {
  const game = duel('Invisibility', 'Detect Invisible', 'Tom Detect Invisible 3s', 'Bill Invisibility 3s')
  expect(game.type('resist Invisibility Tom').text).toContain('Tom senses')
})

test('an invisibility of one success is sensed on Perception + Awareness at difficulty 7', () => {
  const game = duel('Invisibility', 'Web', 'Bill Invisibility 1s', 'resist Invisibility Tom 6 6 6', '2', '1')
  expect(game.text).toContain('Tom does not sense')
  expect(game.type('resist Invisibility Tom 7 6 6').text).toContain('Tom senses')
})

test('Mirror Image counts down as images are struck', () => {
  const game = duel('Mirror Image', 'Web', 'Bill Mirror Image 2s', 'strike Mirror Image')
  expect(game.timer('Mirror Image').detail).toBe('Images 1')
  expect(game.click(game.timer('Mirror Image').actions, 'An image is struck').board.timers).toEqual([])
})

test('the GM can weaken a spell for a foe who is off the board', () => {
  expect(duel('Web', 'Web', 'Bill Web 3s', 'weaken Web 2').timer('Web').detail).toContain('To break through 2')
})

test('Haste that is dispelled down to one success keeps one creature', () => {
  const game = duel('Haste', 'Dispel Magic', 'Bill Haste on A1, A2, A3 : 3s', 'Tom Dispel on Haste : 2s')
  expect(game.timer('Haste')).toMatchObject({ who: 'Bill → A1', detail: 'Creatures 1, strength 1' })
})

test('a time that the GM has set shrinks in proportion', () => {
  expect(duel('Fly', 'Web', 'Bill Fly 2s', '+90m', 'retime Fly 6h', 'weaken Fly 1').timer('Fly').left).toBe('3 h')
})
