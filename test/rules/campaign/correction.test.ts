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

test('a lock and a difficulty that have since been reset, and earned again, are left alone', () => {
  const evening = ['Mira Adhere 2 2', 'Mira Adhere 5 5', 'n']
  const game = play(MIRA, evening, 'session end', '+12h', 'sleep 8h', '', evening)
  for (const n of [2, 3]) {
    expect(game.proposal(n)).toMatchObject({ changes: [], kept: [expect.stringContaining('has changed since')] })
    game.correct(n)
  }
  expect(game.row('Mira', 'Adhere')).toMatchObject({ remaining: 'locked', difficulty: 2 })
})

test('wounds that have healed are not healed again from later ones', () => {
  const game = play(
    TOM,
    'add Benny mystara',
    'Tom Fireball on Benny : 1s',
    'skip',
    'heal Benny 3',
    '+90d',
    'hurt Benny 4',
  )
  game.correct(3)
  expect(game.values('Benny').wounds).toBe(4)
})

test('only the part of a wound that is still unhealed comes back', () => {
  expect(corrected(['add Borin hp 10'], 'hurt Borin 5', 'heal Borin 3', 'hurt Borin 4').values('Borin').hp).toBe(6)
})

test('it reverses a house rule, a new character, a weakening and a rename', () => {
  expect(corrected(TOM, 'rule round 20').type('+1r').clock).toBe('Day 1, 08:00:03')
  expect(corrected(TOM, 'add Zed').character('Zed')).toBeUndefined()
  expect(corrected([...TOM, 'Tom Web 3s'], 'weaken Web 2').timer('Web').detail).toContain('Strength 3')
  expect(corrected(TOM, 'set Tom name Thomas').board.cards[0].name).toBe('Tom')
})

test('it starts again a timer that was ended by hand, if its time is not up', () => {
  expect(corrected(['timer Torch 1h'], 'end Torch', '+10m').timer('Torch').left).toBe('50 min')
  expect(corrected(['timer Torch 1h'], 'end Torch', '+2h').timer('Torch')).toBeUndefined()
})

test('correcting a correction lets the cast stand again, with its cost and its timer', () => {
  const game = corrected(TOM, 'Tom Web 3s')
  game.correct(game.entry.n)
  expect([game.values('Tom').willpower, game.log[2].struck, game.timer('Web').left]).toEqual([4, undefined, '1 day'])
})

test('an entry is corrected once', () => {
  expect(corrected(TOM, 'Tom Web 3s').correct(2)).toBe('That entry has already been taken back.')
})

test('undoing a correction lets the entry stand again', () => {
  const game = corrected(TOM, 'Tom Web 3s').type('undo')
  expect([game.values('Tom').willpower, game.log[2].struck]).toEqual([4, undefined])
})
