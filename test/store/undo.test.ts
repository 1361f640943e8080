import crypto from 'node:crypto'
import { syncBuiltinESMExports } from 'node:module'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { seeded } from '../../scripts/simulation'
import { Console, entriesOf } from '../support/files'
import { MIRA, SELA, TOM } from '../support/scenario'

// The console's dice come from `randomInt`. Seeded, they give the same evening on every run.
beforeEach(() => {
  const random = seeded(1)
  vi.spyOn(crypto, 'randomInt').mockImplementation((least, limit) => least + Math.floor(random() * (limit - least)))
  syncBuiltinESMExports()
})

afterEach(() => {
  vi.restoreAllMocks()
  syncBuiltinESMExports()
})

test('200 commands can be undone, after a restart too, each restoring the state exactly', async () => {
  const gm = await Console.playing(TOM, 'dice auto')
  const states = []
  for (let n = 0; n < 200; n++) {
    states.push(gm.campaign.state)
    await gm.type(
      [
        '+10m',
        'timer Torch 1h',
        'tom web anyway',
        'set Tom dead no wounds 0 willpower 5 armour ' + (n % 8 === 3 ? 0 : 1),
      ][n % 4],
    )
  }
  expect(crypto.randomInt).toHaveBeenCalled()
  await gm.reopen()
  for (const state of states.toReversed()) {
    await gm.type('undo')
    expect(gm.campaign.state).toEqual(state)
  }
  expect((await gm.try('undo')).error).toMatch(/nothing to undo/)
})

test('redo never rolls again, and an undone entry stays in the log, marked', async () => {
  const gm = await Console.playing(TOM, 'dice auto', 'tom web')
  const [{ state }, entries] = [gm.campaign, entriesOf(gm.campaign)]
  await gm.type('undo')
  expect(gm.campaign.log.at(3).undone).toBe(true)
  expect(Object.keys(gm.board.recent)).toEqual(['0', '1', '2'])
  await gm.reopen()
  await gm.type('redo')
  expect([gm.campaign.state, entriesOf(gm.campaign)]).toEqual([state, entries])
})

test('a new command ends what could be redone', async () => {
  const gm = await Console.playing(TOM, 'hurt Tom 1', 'undo', 'note on')
  expect((await gm.try('redo')).error).toMatch(/nothing to redo/)
})

test('a reroll taken on the result is still one entry and one undo step, and keeps the DDM die', async () => {
  const gm = await Console.playing(SELA, 'sela veil 18 5', 'reroll 3')
  expect(gm.campaign.log.length).toBe(4)
  expect(gm.board.result).toMatchObject({
    headlines: [{ name: expect.stringContaining('Great Success') }],
    dice: [{ faces: [18] }, { faces: [3] }, { faces: [5] }],
  })
  await gm.type('undo')
  expect([gm.meter('Sela', 'Rerolls'), gm.meter('Sela', 'Uses')]).toEqual([3, 3])
})

test('a parked question resumes against the campaign as it then is', async () => {
  const gm = await Console.playing(TOM, 'tom web', 'park', 'hurt Tom 2', 'resume')
  expect(gm.board.question.count).toBe(4)
  await gm.type('park', 'kill Tom')
  expect((await gm.try('resume')).error).toMatch(/no longer holds.*Tom is dead/)
})

test('an answer to a question that is no longer open is refused', async () => {
  const gm = await Console.playing(MIRA, 'mira adhere')
  const stale = gm.board.question.id
  await gm.type('5 6')
  expect((await gm.workspace.current.sendLine('y', stale)).error).toMatch(/another question/)
  expect(gm.board.question.prompt).toMatch(/Force/)
})
