import { expect, test } from 'vitest'
import { MIRA, play, SELA, TOM } from '../../support/scenario'

test('a roll is judged as things stood when it was made', () => {
  const game = play(MIRA, 'Mira Adhere 2 2', 'Mira Adhere 4 4', 'park', 'sleep 8h', '', 'resume')
  expect(game.question.prompt).toBe('Mira fails. Force the spell?')
  expect(game.type('n').text).toContain('8, needs 7 or less')
})

test('a pool keeps its dice when its caster is wounded while it is parked', () => {
  const game = play(TOM, 'add Borin', 'Tom Web on Borin : 7 7 2 2 2', 'park', 'hurt Tom 4', 'resume', 'skip')
  expect(game.text).toContain('5d10: 7 7 2 2 2 → 2 successes')
})

test('a parked question keeps its dice through a rename and a restart', () => {
  const game = play(MIRA, 'Mira Adhere 5 5', 'park', 'set Mira name Mirabel').restart().type('resume')
  expect(game.question.prompt).toBe('Mirabel fails. Force the spell?')
  expect(game.type('n').text).toContain('5 5 → 10')
})

test('an open question, and a second thought, survive a restart', () => {
  const game = play(SELA, 'Sela Veil 18').restart().type('5').restart().type('reroll 3')
  expect([game.outcome, game.text]).toEqual(['Great Success', expect.stringContaining('DDM check, 1d8: 5')])
})

test('undo with a question open cancels the question, and nothing else', () => {
  const game = play(MIRA, 'hurt Mira 1', 'Mira Adhere 5 5', 'undo')
  expect([game.question, game.values('Mira').stamina]).toEqual([undefined, 5])
})

test('a question that no longer holds is dropped with the reason, which is more than a refusal', () => {
  const game = play(MIRA, 'Mira Adhere', 'park', 'kill Mira')
  expect(() => game.refusal('resume')).toThrow(/should change nothing/)
  expect(game.campaign.conversation.parked).toEqual([])
})

test('a cast that was allowed when it was rolled is not refused by what has bound its caster since', () => {
  const game = play(
    TOM,
    'add Borin',
    'add Lich mystara arete 3 npc',
    'teach Lich Hold Person',
    'Tom Fireball on Borin : 1s',
  )
  game.type('park', 'Lich Hold Person on Tom : 2s 0s', 'resume', 'skip')
  expect([game.values('Borin').wounds, game.entry.override]).toEqual([3, undefined])
})

test('finishing a parked cast leaves alone another that has been begun since', () => {
  const game = play(TOM, 'add Borin', 'Tom Fireball on Borin : 1s', 'park', 'begin Tom Web at 4', 'resume', 'skip')
  expect(game.board.underWay.map(({ text }) => text)).toEqual(['Tom’s Web'])
})
