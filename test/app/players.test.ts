import { expect, test } from 'vitest'
import { playersBoard } from '../../electron/app/play/board'
import { Console } from '../support/files'
import { TOM } from '../support/scenario'

const LICH = ['add Lich mystara arete 4 npc', 'teach Lich Light, Phantasmal Force', 'reveal Lich']

test.each([
  ['a timer that is hidden afterwards', ['timer Assassin 1d6 hours : 3', 'hide Assassin'], 'Assassin'],
  ['an NPC who is hidden again', [...LICH, 'lich light 3s', 'hide Lich'], 'Lich'],
  ['a revealed NPC’s illusion', [...LICH, 'lich phantasmal 3s'], 'casts Phantasmal'],
])('the last public roll does not give away %s', async (_, lines, secret) => {
  const gm = await Console.playing(TOM, 'tom web 3s', lines)
  const shown = playersBoard(gm.workspace.current)
  expect(shown.lastRoll.title).toBe('Tom casts Web')
  expect(JSON.stringify(shown)).not.toContain(secret)
})
