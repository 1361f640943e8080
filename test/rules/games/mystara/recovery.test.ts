import { expect, test } from 'vitest'
import { play, TOM } from '../../../support/scenario'

const tired = (...lines) => play(TOM, 'set Tom willpower 1 wits 2 meditation 1', ...lines)

test('a night’s rest gives back 1 Willpower, never past the permanent rating', () => {
  expect(tired('sleep 8h', '').values('Tom').willpower).toBe(2)
  expect(play(TOM, 'sleep 8h', '').values('Tom').willpower).toBe(5)
})

test('meditation rolls Wits + Meditation at difficulty 7 at the end of each hour', () => {
  const game = tired('meditate Tom 2h', '7 8 6', '2 3 4')
  expect([game.values('Tom').willpower, game.clock]).toEqual([3, 'Day 1, 10:00'])
})

test('meditation stops at full Willpower', () => {
  const game = tired('meditate Tom 8h 3s 3s')
  expect([game.values('Tom').willpower, game.clock]).toEqual([5, 'Day 1, 10:00'])
  expect(game.refusal('meditate Tom')).toBe('Willpower is already full for Tom.')
})

test('several casters meditate in the same hours', () => {
  const game = tired(
    'add Benny mystara wits 2 meditation 1',
    'set Benny willpower 4',
    'meditate Tom, Benny 2h : 1s 1s 1s',
  )
  expect([game.values('Tom').willpower, game.values('Benny').willpower, game.clock]).toEqual([3, 5, 'Day 1, 10:00'])
})

test.each([
  ['lose', 0, undefined],
  ['barred', 1, '1 day'],
  ['both', 0, '1 day'],
])('on a botch the GM may pick “%s”', (price, willpower, bar) => {
  const game = tired('meditate Tom 1 2 3', price)
  expect([game.values('Tom').willpower, game.timer('Restless Mind')?.left]).toEqual([willpower, bar])
})

test('a caster barred from meditation waits a day', () => {
  const game = tired('meditate Tom 3h : 1 2 3', 'barred')
  expect(game.refusal('meditate Tom')).toMatch(/cannot meditate/)
  expect(game.type('+1d', 'meditate Tom 1s').values('Tom').willpower).toBe(2)
})

test('an alarm on the hour can stop a meditation, whose finished hour is still rolled', () => {
  const game = tired('timer Patrol 1h alarm', 'meditate Tom 3h', 'stop', '1s')
  expect([game.values('Tom').willpower, game.clock]).toEqual([2, 'Day 1, 09:00'])
})

test('meditation starts from the card', () => {
  const game = tired()
  expect(game.click(game.card('Tom').menu, 'Meditate…').type('2s').values('Tom').willpower).toBe(3)
})

test('stopping the clock at one caster’s roll does not cost them the hour', () => {
  const game = tired(
    'add Benny mystara wits 2 meditation 1',
    'set Benny willpower 1',
    'meditate Tom, Benny 2h',
    '1s',
    'stop',
    '2s',
  )
  expect([game.values('Tom').willpower, game.values('Benny').willpower, game.clock]).toEqual([2, 3, 'Day 1, 09:00'])
})

test('Wits and Meditation are asked for once, and never assumed', () => {
  const game = play(TOM, 'set Tom willpower 1', 'meditate Tom')
  expect(game.question.prompt).toBe('What is Tom’s Wits?')
  expect(game.type('3', '2', '1s', 'meditate Tom').question).toMatchObject({ kind: 'roll', count: 5 })
})
