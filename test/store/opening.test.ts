import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { restoreLatest } from '../../electron/app/recovery'
import { Console, entriesOf } from '../support/files'
import { TOM } from '../support/scenario'

async function rewritten(rewrite) {
  const gm = await Console.playing(TOM, 'note Café, naïve', 'tom web 2 5 7 9 10')
  const { campaign } = gm
  await gm.close()
  writeFileSync(gm.path, rewrite(readFileSync(gm.path, 'utf8')))
  return { gm, campaign, bytes: readFileSync(gm.path) }
}

test.each([
  ['truncated', (text) => text.slice(0, -200), /cut short/],
  ['empty', () => '', /is empty/],
  ['null', () => 'null', /not a Spellwarden campaign/],
  ['foreign', () => '{"name":"my-package"}', /not a Spellwarden campaign/],
  ['binary', () => Buffer.from([0x89, 0x50, 0, 10, 0xff]), /not a Spellwarden campaign/],
  ['newer', (text) => text.replace('"version":2', '"version":3'), /newer version.*Update/],
  ['wrong in its state', (text) => text.replace('"willpower":4', '"willpower":null'), /damaged.*willpower/],
  ['wrong in an old entry', (text) => text.replace('"kind":"note"', '"kind":"nope"'), /damaged.*log\.2\.kind/],
  ['re-saved as Windows-1252', (text) => Buffer.from(text.replace(/[^ -ÿ\n]/g, '?'), 'latin1'), /save it as UTF-8/],
  ['missing an entry', (text) => text.replace(/\n\{"n":1,.*/, ''), /entry 1 is missing/],
])('a file that is %s is left untouched, with the reason and the latest backup', async (_, rewrite, reason) => {
  const { gm, bytes } = await rewritten(rewrite)
  expect((await gm.open()).error).toMatch(reason)
  expect(gm.workspace.view()).toMatchObject({ board: null, problem: { backup: expect.any(String) } })
  await restoreLatest(gm.workspace)
  expect([gm.board.name, gm.board.cards[0].name]).toEqual(['Ashfall (restored)', 'Tom'])
  expect(readFileSync(gm.path)).toEqual(bytes)
})

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['no last newline', (text) => text.trimEnd()],
  ['indentation', (text) => JSON.stringify(JSON.parse(text), null, 2)],
])('a file re-saved by a text editor with %s opens whole, and plays on', async (_, rewrite) => {
  const { gm, campaign } = await rewritten(rewrite)
  await gm.reopen()
  expect([gm.campaign.state, entriesOf(gm.campaign)]).toEqual([campaign.state, entriesOf(campaign)])
  await gm.type('undo')
  expect(gm.meter('Tom', 'Willpower')).toBe(5)
})

const edited = (edit) => (text) => {
  const file = JSON.parse(text)
  edit(file)
  return JSON.stringify(file)
}

test('undo steps that a hand edit has left without their subject are dropped, and later ones kept', async () => {
  const gm = await Console.playing(TOM, 'hurt Tom 1', 'note after')
  await gm.close()
  writeFileSync(gm.path, edited(({ state }) => (state.characters = {}))(readFileSync(gm.path, 'utf8')))
  await gm.reopen()
  await gm.type('undo')
  expect((await gm.try('undo')).error).toMatch(/nothing to undo/)
})

test.each(['conversation', 'history'])(
  'a %s that fails its schema does not stop the campaign from opening',
  async (key) => {
    const { gm, campaign } = await rewritten(edited((file) => (file[key] = { what: 7 })))
    await gm.reopen()
    expect(gm.campaign.state).toEqual(campaign.state)
    await gm.type('hurt Tom 1')
  },
)

const FIXTURES = 'test/fixtures/campaigns'

test.each(readdirSync(FIXTURES))('%s, saved by a released version, opens whole and plays on', async (name) => {
  const gm = new Console()
  mkdirSync(dirname(gm.path))
  copyFileSync(`${FIXTURES}/${name}`, gm.path)
  const saved = JSON.parse(readFileSync(gm.path, 'utf8'))
  await gm.reopen()
  expect(entriesOf(gm.campaign)).toMatchObject(saved.log)
  expect(gm.board.cards.map((card) => card.name)).toEqual(['Mira', 'Tom', 'Sela', 'Borin', 'Shaman'])
  expect(gm.board.cards[0].spells[0]).toMatchObject({ name: 'Adhere', difficulty: 3, base: 1 })
  await gm.type('resolve Tom 2 5 7 9 10', '+8m 3')
  expect([gm.board.clock, gm.meter('Mira', 'Stamina')]).toEqual(['Day 1, 08:40', 3])
})
