import { expect, test } from 'vitest'
import { LogIndex } from '../../electron/chronicle/search'
import { calendarOf } from '../../electron/rules/model/house-rules'
import { play, SELA, TOM } from '../support/scenario'

async function titles(game, filter) {
  const found = await new LogIndex().find(
    game.campaign.log,
    calendarOf(game.world),
    { text: '', ...filter },
    game.state,
  )
  return found.map((n) => game.log[n].title)
}

test('“day 12” finds that day, and no other 12', async () => {
  const game = play('note 12 goblins on day one', '+11d', 'note Arrival', 'note A feast', '+108d', 'note Much later')
  expect(await titles(game, { text: 'Day 12', kind: 'note' })).toEqual(['Arrival', 'A feast'])
  expect(await titles(game, { text: 'feast day 12' })).toEqual(['A feast'])
})

test('a date in the campaign’s own calendar finds that day', async () => {
  const game = play('calendar months Thaw 30', 'note 2 wolves', '+1d', 'note Rain', '+10d', 'note Sun')
  expect(await titles(game, { text: '2 thaw', kind: 'note' })).toEqual(['Rain'])
})

test('the secret entries include those of something that was hidden later', async () => {
  const game = play('note Open', 'secret Closed', 'timer Betrayal 1h', 'hide Betrayal')
  const secrets = ['Closed', 'Betrayal starts', expect.stringContaining('Betrayal is hidden')]
  expect(await titles(game, { mark: 'secret' })).toEqual(secrets)
  expect(await titles(game, { text: 'secret' })).toEqual(secrets)
})

test('a renamed caster is found by either name', async () => {
  const game = play(TOM, 'tom web 3s', 'set Tom name Aldric', 'aldric fireball 2s')
  for (const text of ['aldric', 'tom'])
    expect(await titles(game, { text, kind: 'cast' })).toEqual(['Tom casts Web', 'Aldric casts Fireball'])
})

test('the Spell filter offers magic items too', async () => {
  const game = play(SELA, 'use Sela Ring of Mist : 15', 'sela veil 9 5')
  const { spells } = await new LogIndex().facets(game.campaign.log, calendarOf(game.world), game.state)
  expect(spells.map(({ label }) => label)).toEqual(['Ring of Mist', 'Veil'])
  expect(await titles(game, { spell: spells[0].id })).toEqual(['Sela uses Ring of Mist'])
})
