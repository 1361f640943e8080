import { expect, test } from 'vitest'
import { argosaTable } from '../../support/argosa-party'

const onCard = (view, who) =>
  view.cards.find(({ name }) => name === who).timers.map(({ name, left }) => `${name}: ${left}`)

test.each(['timer Stunned 3r on Borin', 'timer Stunned on Borin 3r'])('“%s” is on his card on both screens', (line) => {
  const game = argosaTable('fight', line)
  expect([onCard(game.board, 'Borin'), onCard(game.players, 'Borin')]).toEqual([
    ['Stunned: 3 rounds'],
    ['Stunned: 3 rounds'],
  ])
})

test('with no time it lasts until it is ended', () => {
  expect(onCard(argosaTable('timer Cursed on Nix', 'downtime 30d').board, 'Nix')).toEqual(['Cursed: until ended'])
})

test('it can be ended for one victim, and ends with its last', () => {
  const game = argosaTable('timer Prone on Nix, Borin', 'end Prone on Borin')
  expect([onCard(game.board, 'Borin'), onCard(game.board, 'Nix')]).toEqual([[], ['Prone: until ended']])
  expect(game.refusal('end Prone on Borin')).toBe('Borin is not under Prone.')
  expect(game.type('end Prone on Nix').board.timers).toEqual([])
})

test('of two with one name, “on” says which', () => {
  const game = argosaTable('timer Prone on Nix', 'timer Prone on Borin')
  expect(game.refusal('end Prone')).toMatch(/Prone #1 or Prone #2/)
  expect(game.type('end Prone on Borin').board.timers.map(({ who }) => who)).toEqual(['Nix'])
})

test('a secret one is on the GM’s card alone', () => {
  const game = argosaTable('timer Infected on Nix secret')
  expect([onCard(game.board, 'Nix').length, onCard(game.players, 'Nix')]).toEqual([1, []])
})

test('a timer on no one needs a time', () => {
  expect(argosaTable().refusal('timer Torch')).toMatch(/needs some time/)
})
