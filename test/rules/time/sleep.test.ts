import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

const tired = (...lines) => play(TOM, 'add Borin', 'set Tom willpower 0', ...lines)
const nights = (...lines) => tired(...lines).values('Tom').willpower

test('the benefit comes as the eighth hour ends', () => {
  expect([nights('sleep Tom', '+7h59m59s'), nights('sleep Tom', '+8h')]).toEqual([0, 1])
})

test('a night is eight hours in all, so a watch does not spoil it', () => {
  const watches = ['sleep 4h except Borin', '', 'sleep 2h except Tom', '']
  expect([nights(watches), nights(watches, 'sleep 4h', '')]).toEqual([0, 1])
})

test('naps more than eight hours apart do not add up', () => {
  expect(nights('sleep 4h', '', '+9h', 'sleep 4h', '')).toBe(0)
})

test('a night counts once in any 16 hours', () => {
  expect([nights('sleep 8h', '', 'sleep 8h', ''), nights('sleep 8h', '', '+8h', 'sleep 8h', '')]).toEqual([1, 2])
})

test('house rule: how many hours make a night', () => {
  expect(nights('rule night 6', 'sleep 6h', '')).toBe(1)
})

test('a plain jump rests no one', () => {
  expect(nights('+1d')).toBe(0)
})

test.each(['wake Tom', 'hurt Tom 1', 'Tom Web 1s'])('“%s” breaks sleep', (line) => {
  const game = play(TOM, 'sleep Tom', '+1h')
  expect(game.badges('Tom')).toEqual(['asleep 1 h'])
  expect(game.type(line).badges('Tom')).toEqual([])
})

test('all wake at the end of the party’s sleep', () => {
  expect(tired('sleep Tom', 'sleep 2h', '').badges('Tom')).toEqual([])
})

test('NPCs and those who are away sleep when the party does', () => {
  expect([nights('set Tom npc', 'sleep 8h', ''), nights('away Tom', 'sleep 8h', '')]).toEqual([1, 1])
})

test('a rest first shows what it will and will not reset', () => {
  const game = tired(MIRA, SELA, 'Mira Adhere 2 2', 'Mira Adhere 5 5', 'n', 'Sela Veil 10 8', 'sleep 8h except Tom')
  expect(game.question.details).toEqual([
    'Until Day 1, 16:00. Ends on the way: Veil',
    'Tom: stays awake; Willpower stays at 0, short of a night’s sleep',
    'Mira: difficulty resets for Adhere; Adhere will still be locked, until the next day',
    'Sela: daily limits reset; uses stay at 2 until a Short or Long Rest',
  ])
  expect(game.type('n').clock).toBe('Day 1, 08:00')
})

test('downtime sleeps every night, runs studies and shows one summary', () => {
  const game = tired('learn Tom Shield', 'downtime 3d')
  expect(game.text.split('\n')).toEqual([
    'Downtime lasts 3 days',
    'Tom: Studying Shield ends',
    'Tom: knows Shield',
    'Tom: Willpower 0 → 3',
    'It is now Day 4, 08:00',
  ])
})

test('an alarm at the turn of a day can stop downtime', () => {
  expect(tired('timer Debt 2d alarm', 'downtime 7d', 'stop').clock).toBe('Day 3, 08:00')
})
