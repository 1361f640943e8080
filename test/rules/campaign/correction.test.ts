import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

/** Plays `mistake`, then `since`, and accepts the proposed correction of the first. */
function corrected(setup, mistake, ...since) {
  const game = play(setup, mistake)
  const { n } = game.entry
  expect(game.type(...since).correct(n)).toBeUndefined()
  return game
}

test('a correction takes back an old cast, and keeps what happened since', () => {
  const game = corrected(TOM, 'Tom Web 3s', 'Tom Fireball 1s', '+10m')
  expect([game.values('Tom').willpower, game.board.timers, game.clock]).toEqual([4, [], 'Day 1, 08:10'])
  expect(game.entry).toMatchObject({ kind: 'override', title: 'Correction of an entry from Day 1, 08:00' })
})

test('it lowers a raised difficulty by that one cast', () => {
  expect(corrected(MIRA, 'Mira Adhere 2 2', 'Mira Adhere 2 2').row('Mira', 'Adhere').difficulty).toBe(2)
})

test('it lifts a lock, ends a mishap and returns a lost item', () => {
  expect(corrected(MIRA, 'Mira Adhere 6 6 6 2').row('Mira', 'Adhere').refusal).toBeNull()
  const game = corrected([...MIRA, 'set Mira equipment rope'], 'Mira Adhere 6 6 5', 'set Mira equipment lamp')
  expect(game.values('Mira').equipment).toEqual(['lamp', 'rope'])
})

test('it never takes a number out of its range', () => {
  expect(corrected(TOM, 'Tom Web 3s', 'sleep 8h', '').values('Tom').willpower).toBe(5)
  expect(corrected(MIRA, 'Mira Adhere 2 2', 'sleep 8h', '').row('Mira', 'Adhere').difficulty).toBe(1)
})

test('it reverses a death', () => {
  expect(corrected(MIRA, 'hurt Mira 20').values('Mira')).toMatchObject({ stamina: 6, health: 6, dead: false })
})

test('it restores a maximum together with what it cut short', () => {
  expect(corrected(TOM, 'set Tom max willpower 2').values('Tom')).toMatchObject({ willpower: 5, maxWillpower: 5 })
})

test('it reverses what only the title told of', () => {
  expect(corrected(TOM, 'teach Tom Fly').row('Tom', 'Fly')).toBeUndefined()
})

test('it says what it leaves as it is', () => {
  const game = play('timer Torch 1h', '+2h')
  expect(game.proposal(game.entry.n).kept).toEqual([
    'The clock is not turned back.',
    'Torch ended then, and is not restarted.',
  ])
})

test('it passes over a character who has left', () => {
  const game = play(SELA, 'Sela Veil 10 8', 'remove Sela')
  expect(game.proposal(game.entry.n - 1)).toMatchObject({ changes: [], reversals: [] })
})

test('the correction of a secret entry is secret', () => {
  expect(corrected(['add Lich hp 9 npc'], 'hurt Lich 2').entry.secret).toBe(true)
})

test('a number that the GM edits out of range is refused', () => {
  const game = play(TOM, 'Tom Web 3s')
  const changes = [{ who: game.card('Tom').id, key: 'willpower', to: 21 }]
  expect(game.correct(game.entry.n, { changes })).toMatch(/from 0 to 20, not 21/)
})
