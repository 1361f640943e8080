import { expect, test } from 'vitest'
import { ARGOSA_PARTY, BLADE_PARTY, MYSTARA_PARTY } from '../../scripts/tables'
import { play } from '../support/scenario'

const said = (cells) => Object.values(cells).filter(Boolean)

test('what is the same for every spell is said once, and moves to the rows when it comes to differ', () => {
  const game = play(...ARGOSA_PARTY)
  expect(said(game.card('Sela').everySpell)).toEqual(['d20', '18 or less', '90%', '3 of each today', 'DDM 15%'])
  expect(said(game.row('Sela', 'Salt Circle').cells)).toEqual([])
  game.type('sela salt 12 7')
  expect(game.card('Sela').everySpell.left).toBe('')
  expect(said(game.row('Sela', 'Salt Circle').cells)).toEqual(['2 left today'])
})

test('a row says what to roll, and what might go wrong where that differs', () => {
  expect(said(play(...BLADE_PARTY).row('Mira', 'Adhere').cells)).toEqual(['difficulty 1', '8 or less', '72%'])
  expect(said(play(...MYSTARA_PARTY).row('Tom', 'Web').cells)).toEqual(['7+', '76%', 'Botch 8%'])
})

test.each([
  ['dead', [...BLADE_PARTY, 'kill Mira'], 'cannot cast'],
  ['locked out', [...BLADE_PARTY, 'lock Mira Adhere'], 'locked'],
  ['silenced', [...ARGOSA_PARTY, 'set Sela speech no'], 'cannot cast'],
  ['out of uses', [...ARGOSA_PARTY, 'set Sela uses 0'], '0 left until a rest'],
])('a caster who is %s shows no odds on either screen', (_, lines, barred) => {
  const game = play(...lines)
  for (const { spells } of [game.board.cards[0], game.players.cards[0]])
    expect([spells[0].barred, said(spells[0].cells)]).toEqual([barred, []])
})

test('a cast with no check has no odds', () => {
  const card = play('add Ona mana points 10', 'teach Ona Nudge').card('Ona')
  expect(card.spells[0]).toMatchObject({ measure: '', chance: '' })
  expect(said(card.everySpell)).toEqual(['10 left'])
})

test('a condition shows each victim’s own time, on both screens', () => {
  const game = play(...ARGOSA_PARTY, 'spell Mire argosa duration 10m save half', 'teach Sela Mire')
  game.type('sela mire on Borin, Nix : 12 7', 'saved', 'failed')
  for (const { cards } of [game.board, game.players])
    expect(cards.slice(2, 4).map(({ timers }) => timers[0].left)).toEqual(['5 min', '10 min'])
})
