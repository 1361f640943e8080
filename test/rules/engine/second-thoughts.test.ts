import { expect, test } from 'vitest'
import { play, SELA, TOM } from '../../support/scenario'

const BENNY = 'add Benny mystara stamina 3'

test('a second thought that comes too late says so', () => {
  const game = play(TOM, SELA, 'Tom Fireball 1s', 'note A pause')
  for (const word of ['resist', 'reroll', 'apply'])
    expect(game.refusal(word)).toMatch(/second thought about the last roll/)
})

test.each([
  [['resist', 'Benny', '2s']],
  [['apply Benny', '2s']],
  [['apply', 'Benny', 'skip', 'resist', '2s']],
  [['resist', 'none', '3', '1s', 'apply Benny', '2s']],
])('a soak holds in whatever order the victim and the roll are given: %j', (lines) => {
  expect(play(TOM, BENNY, 'tom fireball 2s', lines).values('Benny').wounds).toBe(4)
})

test('a reroll keeps the damage of a cast that still succeeds', () => {
  const game = play(
    SELA,
    'spell Veil argosa damage 1d6',
    'add Borin hp 9',
    'Sela Veil 12 8 4',
    'apply Borin',
    'reroll 11',
  )
  expect([game.values('Borin').hp, game.values('Sela').rerolls]).toEqual([5, 2])
})

test('changing who is hit takes the harm off those who were', () => {
  const game = play(TOM, BENNY, 'add Borin hp 9', 'tom fireball 1s', 'apply Benny', 'skip', 'apply Borin', 'skip')
  expect([game.values('Benny').wounds, game.values('Borin').hp]).toEqual([0, 6])
})

test('more targets for Hold Person judge the same dice at the higher difficulty', () => {
  const game = play(
    TOM,
    'teach Tom Hold Person',
    'add Ann',
    'add Bo',
    'Tom Hold Person 7 7 8 2 2',
    'apply Ann, Bo',
    'skip',
    'skip',
  )
  expect(game.text).toMatch(/Difficulty 8 =.*\n.*1 success at difficulty 8/)
})

test('a number that was left empty is asked for again when the roll is insisted on', () => {
  const game = play(TOM, 'add Benny mystara', 'tom fireball on Benny : 1s', '', 'resist')
  expect(game.question.prompt).toBe('What is Benny’s Stamina?')
})
