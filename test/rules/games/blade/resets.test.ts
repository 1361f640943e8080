import { expect, test } from 'vitest'
import { MIRA, play } from '../../../support/scenario'

const worn = (...lines) => play(MIRA, 'Mira Adhere 2 2', 'Mira Adhere 5 5', 'n', ...lines)
const adhere = (game) => game.row('Mira', 'Adhere')

test('the new day lifts the lock, awake or not, and leaves the difficulty', () => {
  const game = worn('+15h59m59s')
  expect(adhere(game).remaining).toBe('locked')
  expect(adhere(game.type('+1s'))).toMatchObject({ refusal: null, difficulty: 2 })
})

test('eight unbroken hours reset the difficulty, whatever the date, and leave the lock', () => {
  expect(adhere(worn('sleep 8h', ''))).toMatchObject({ remaining: 'locked', difficulty: 1 })
})

test('sleep that is interrupted starts counting again', () => {
  const game = worn('sleep Mira', '+7h', 'hurt Mira 1', 'sleep Mira', '+7h')
  expect(adhere(game).difficulty).toBe(2)
  expect(adhere(game.type('+1h')).difficulty).toBe(1)
})

test('two sleeps of four hours are not eight unbroken', () => {
  expect(adhere(worn('sleep 4h', '', 'sleep 4h', '')).difficulty).toBe(2)
})

test('a shorter night by house rule does not shorten the eight hours', () => {
  expect(adhere(worn('rule night 6', 'sleep 6h', '')).difficulty).toBe(2)
})

test('house rule: the hour at which the new day starts', () => {
  const game = worn('rule day start 6', '+21h')
  expect(adhere(game).remaining).toBe('locked')
  expect(adhere(game.type('+1h')).refusal).toBeNull()
})

test('the GM can lift a lock and set a difficulty from the spell’s detail, as overrides', () => {
  const game = worn()
  game.click(game.detail('Mira', 'Adhere').actions, 'Unlock')
  game.click(game.detail('Mira', 'Adhere').actions, 'Set difficulty…', { to: 5 })
  expect(adhere(game)).toMatchObject({ refusal: null, difficulty: 5 })
  expect(game.log.slice(-2).map(({ kind }) => kind)).toEqual(['override', 'override'])
})

test('a lock lifts while its caster lies dead', () => {
  expect(adhere(worn('kill Mira', '+3d', 'revive Mira')).refusal).toBeNull()
})

test.each([[['+16h']], [['+9d']], [['downtime 1d']], [['+15h59m50s', 'fight', 'next', 'next']]])(
  'the lock lifts however midnight is passed: %j',
  (lines) => {
    expect(adhere(worn(lines)).refusal).toBeNull()
  },
)
