import { expect, test } from 'vitest'
import { partySheet } from '../../../electron/exchange/export/party-sheet'
import { MIRA, play } from '../../support/scenario'

const rowsOf = (game) =>
  Array.from(partySheet('Ashfall', '', game.players.cards).matchAll(/<tr><td>(.*?)<\/td><\/tr>/g), ([, row]) =>
    row.split('</td><td>'),
  )

test('the party sheet gives odds only for a spell that is rolled for and can be cast', () => {
  expect(rowsOf(play(MIRA))).toEqual([['Adhere', '1', expect.any(String), '72%']])
  expect(rowsOf(play(MIRA, 'lock Mira Adhere'))).toEqual([['Adhere', '1', 'locked', '']])
  expect(rowsOf(play('add Ona mana points 10', 'teach Ona Nudge'))).toEqual([['Nudge', '', '10 left', '']])
})
