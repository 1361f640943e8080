import { expect, test } from 'vitest'
import { resultOf } from '../../electron/views/result'
import { playersKnowledge } from '../../electron/views/players'
import { ARGOSA_PARTY, BLADE_PARTY, FOUR_GHOULS, MYSTARA_PARTY } from '../../scripts/tables'
import { play } from '../support/scenario'

function result({ campaign, world }) {
  const entries = campaign.history.undo.at(-1).entries.map((n) => campaign.log.at(n))
  return resultOf(world, entries, 'gm')
}
const headlines = (game) => result(game).headlines.map(({ name }) => name)
const shown = ({ campaign, world }) =>
  playersKnowledge(world).screen(campaign.log.newestFirst(), campaign.history.undo).lastRoll

test('a plain cast tells what the spell does, then each victim’s fate, and keeps its cost for last', () => {
  const told = result(
    play(...ARGOSA_PARTY, ...FOUR_GHOULS, 'sela unblinking on Ghoul 1, Ghoul 2 : 12 7 2 2 2', 'failed', 'saved'),
  )
  expect(told).toMatchObject({ headlines: [], grave: false, tone: 'good' })
  expect(told.parts[0].spellText).toMatch(/^A star/)
  expect(told.parts[0].befell).toEqual([
    { name: 'Ghoul 1', text: expect.stringMatching(/fails to save.*HP 11 → 5/) },
    { name: 'Ghoul 2', text: expect.stringMatching(/saves.*HP 11 → 8/) },
  ])
  expect(told.bookkeeping).toContain('Uses 5 → 4')
  expect(told.bookkeeping.join()).not.toContain('DDM check')
})

test('a mishap is the headline with its text, even when the spell worked', () => {
  const told = result(play(...ARGOSA_PARTY, 'sela salt 12 1 37 3'))
  expect(told).toMatchObject({ grave: true, tone: 'dire', parts: [{ outcome: { label: 'Success' } }] })
  expect(told.headlines).toEqual([{ name: 'Stolen Voice', text: expect.stringMatching(/\w+ \w+/) }])
})

test('a critical is a headline, and a failed spell’s text is not told', () => {
  expect(headlines(play(...ARGOSA_PARTY, 'sela salt 2 7'))).toEqual(['Great Success'])
  expect(result(play(...ARGOSA_PARTY, 'sela salt 19 7')).parts[0].spellText).toBe('')
})

test('a death is the headline, also when it comes as time passes', () => {
  const game = play(...BLADE_PARTY, 'mira second 6 6 6 4', 'set Mira stamina 0 health 1', '+10m', '3')
  expect(headlines(game)).toEqual(['Mira is dead'])
  expect(shown(game)).toMatchObject({ grave: true, headlines: [{ name: 'Mira is dead' }] })
})

test('a fall is told once, and only one of the party’s is grave', () => {
  const game = play(...ARGOSA_PARTY, ...FOUR_GHOULS, 'hurt Ghoul 1, Ghoul 2 11')
  expect(result(game)).toMatchObject({ grave: false, headlines: [{ name: 'Ghoul 1 and Ghoul 2 are unconscious' }] })
  expect(result(game.type('hurt Nix 21')).grave).toBe(true)
  expect(headlines(game.type('set Nix luck -1'))).toEqual([])
})

test('a cast rolled as the turn passes is told first, with the turn after it, on both screens', () => {
  const game = play(...MYSTARA_PARTY, 'fight', 'initiative', '6 1 1 1', 'begin Tom Web', 'next', 'next', 'roll', '3s')
  for (const told of [result(game), shown(game)])
    expect(told.parts.map(({ title }) => title)).toEqual(['Tom casts Web', expect.stringMatching(/Borin/)])
})

test('the players are not told what a foe’s spell does, or of a hidden foe’s fall', () => {
  const game = play(...ARGOSA_PARTY, 'add Vex argosa int 15 hp 5 npc', 'teach Vex Hornet Word', 'hurt Vex 5')
  expect(shown(game)).toBeNull()
  game.type('heal Vex 5', 'reveal Vex', 'vex hornet on Nix : 12 7 2 2')
  expect(result(game).parts[0].spellText).toMatch(/sting/)
  expect(shown(game).parts[0]).toMatchObject({ spellText: '', befell: [{ name: 'Nix', text: 'HP 21 → 17' }] })
})

test('a cast with no dice reaches the players, and is told with no outcome', () => {
  const game = play('add Ilo vancian slots 3/2/1', 'teach Ilo Candle Trick', 'ilo candle')
  for (const told of [result(game), shown(game)])
    expect(told.parts).toMatchObject([
      { title: 'Ilo casts Candle Trick', outcome: undefined, spellText: expect.stringMatching(/flame/) },
    ])
})
