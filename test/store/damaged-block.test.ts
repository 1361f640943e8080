import { readFileSync, writeFileSync } from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { amendEntry } from '../../electron/app/play/amending'
import { LogIndex } from '../../electron/chronicle/search'
import { Tally } from '../../electron/chronicle/statistics'
import { writeChronicle } from '../../electron/exchange/export/chronicle'
import { markdown } from '../../electron/exchange/export/markdown'
import { rules } from '../../electron/rules'
import { NO_CALENDAR } from '../../electron/rules/notation/calendar'
import { Simulation } from '../../scripts/simulation'
import { Console, entriesOf } from '../support/files'

const campaign = new Simulation(1).campaign(800)

test.each([
  ['cut short', (block) => ({ ...block, entries: block.entries.slice(0, 4000) })],
  ['not Brotli', (block) => ({ ...block, entries: '!? not base64' })],
  ['not entries', (block) => ({ ...block, entries: brotliCompressSync('{"n":250}').toString('base64') })],
  ['another block', (_, first) => first],
  ['not a block at all', () => null],
])('a block that is %s is reported and kept, and stops nothing', async (_, damage) => {
  const gm = new Console()
  await gm.workspace.open(gm.path, { campaign })
  await gm.close()
  const text = readFileSync(gm.path, 'utf8')
  const [first, second] = JSON.parse(text).blocks
  const damaged = JSON.stringify(damage(second, first))
  writeFileSync(gm.path, text.replace(JSON.stringify(second), damaged))
  await gm.reopen()

  const { log } = gm.campaign
  const entries = entriesOf(gm.campaign)
  expect(entries.toSpliced(250, 250)).toEqual(entriesOf(campaign).toSpliced(250, 250))
  expect(await new LogIndex().find(log, NO_CALENDAR, { text: 'damaged in the campaign file' })).toHaveLength(250)
  const tally = new Tally()
  for (const entry of entries) tally.add(entry)
  expect(tally.statistics.casters).toHaveLength(6)
  const selection = { name: 'Ashfall', first: 1, last: 99, edition: 'gm', games: rules.games }
  expect((await writeChronicle(gm.campaign, selection, markdown)).pieces.join('')).toContain('cannot be read')

  gm.workspace.reportDamage()
  expect(gm.board.trouble.message).toMatch(/damaged among log entries 251 to 500/)
  const { current } = gm.workspace
  await current.commit(amendEntry(current.setting, gm.campaign, log.at(300), { secret: true }))
  await gm.type('note on')
  gm.workspace.reportDamage()
  expect(gm.board.trouble).toBeNull()
  expect(readFileSync(gm.path, 'utf8')).toContain(`\n${damaged},\n`)
})

test.each([
  ['a flipped bit', [0xc1]],
  ['a quote', [0x22]],
  ['a wiped sector', Array(512).fill(0)],
  ['a newline', [0x0a]],
])('%s in a block, which breaks the file’s JSON, costs only that block, and its bytes are kept', async (_, stray) => {
  const gm = new Console()
  await gm.workspace.open(gm.path, { campaign })
  await gm.close()
  const bytes = readFileSync(gm.path)
  const { entries } = JSON.parse(bytes).blocks[1]
  const start = bytes.indexOf(entries)
  bytes.set(stray, start + 100)
  writeFileSync(gm.path, bytes)
  await gm.reopen()
  expect(entriesOf(gm.campaign).toSpliced(250, 250)).toEqual(entriesOf(campaign).toSpliced(250, 250))
  gm.workspace.reportDamage()
  expect(gm.board.trouble.message).toMatch(/251 to 500/)
  await gm.type('note on')
  const { damaged } = JSON.parse(readFileSync(gm.path)).blocks[1]
  expect(Buffer.from(damaged, 'base64').equals(bytes.subarray(start, start + entries.length))).toBe(true)
})
