import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { renameCampaign, saveCopy } from '../../electron/app/campaigns'
import { describeBackup, restoreBackup, restoreLatest } from '../../electron/app/recovery'
import { expired } from '../../electron/store/retention'
import { Console } from '../support/files'
import { TOM } from '../support/scenario'

const [MINUTE, DAY] = [60_000, 86_400_000]

afterEach(() => vi.useRealTimers())

test('backups are taken as a session starts and ends, and every 15 minutes of play', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const gm = await Console.playing()
  for (const [minutes, line] of [
    [0, 'session start'],
    [14, 'note a'],
    [2, 'note b'],
    [14, 'note c'],
    [0.5, 'session end'],
  ]) {
    vi.setSystemTime(Date.now() + minutes * MINUTE)
    await gm.type(line)
  }
  expect(await gm.occasions()).toEqual(['session-end', 'play', 'session-start'])
})

test('backups thin with age: the latest twelve all stay, and years of play leave a few dozen', () => {
  let kept = []
  let now = 0
  for (let week = 0; week < 156; week++)
    for (let quarter = 0; quarter < 16; quarter++) {
      now = week * 7 * DAY + quarter * 15 * MINUTE
      const surplus = expired([...kept, now], now)
      kept = [...kept, now].filter((time) => !surplus.includes(time))
    }
  expect(kept.slice(-12)).toEqual(Array.from({ length: 12 }, (_, n) => now - (11 - n) * 15 * MINUTE))
  expect(kept[0]).toBeLessThan(31 * DAY)
  expect(kept.length).toBeLessThan(70)
})

test('a backup says what it holds, and restoring it backs up the present first', async () => {
  const gm = await Console.playing(TOM, 'session start', 'hurt Tom 3', '+2h')
  const [{ name }] = await gm.backups()
  expect((await describeBackup(gm.workspace, name)).value.slice(0, 3)).toEqual([
    'Day 1, 08:00, in Session 1',
    'Tom',
    '3 log entries, 2 fewer than now',
  ])
  await restoreBackup(gm.workspace, name)
  await gm.reopen()
  expect(gm.meter('Tom', 'Wounds')).toBe(0)
  await restoreBackup(gm.workspace, (await gm.backups()).find(({ occasion }) => occasion === 'before-restore').name)
  expect([gm.meter('Tom', 'Wounds'), gm.board.clock]).toEqual([3, 'Day 1, 10:00'])
})

test('renaming moves the file and keeps its backups and its undo steps', async () => {
  const gm = await Console.playing(TOM, 'hurt Tom 1')
  const before = await gm.backups()
  expect((await renameCampaign(gm.workspace, 'a/b')).error).toMatch(/cannot hold/)
  await renameCampaign(gm.workspace, 'Vale of Écho')
  expect([existsSync(gm.path), gm.board.name, (await gm.backups()).length]).toEqual([
    false,
    'Vale of Écho',
    before.length,
  ])
  await gm.type('undo')
  expect(gm.meter('Tom', 'Wounds')).toBe(0)
})

test('a copy is the whole campaign, and never replaces a file', async () => {
  const gm = await Console.playing(TOM)
  const [copy, other] = [join(gm.folder, 'Copy.spellwarden'), join(gm.folder, 'Other.spellwarden')]
  await saveCopy(gm.workspace, copy)
  const [ours, copied] = [gm.path, copy].map((path) => JSON.parse(readFileSync(path, 'utf8')))
  expect({ ...copied, id: ours.id }).toEqual(ours)
  writeFileSync(other, 'precious')
  expect((await saveCopy(gm.workspace, other)).error).toMatch(/already exists/)
  expect(readFileSync(other, 'utf8')).toBe('precious')
})

test('closing backs up whatever no backup holds yet, and nothing twice', async () => {
  const gm = await Console.playing('session start', 'note two', 'note three')
  await gm.reopen()
  await gm.reopen()
  const backups = await gm.backups()
  expect(backups.map(({ occasion }) => occasion)).toEqual(['closing', 'session-start'])
  expect(readFileSync(backups[0].path)).toEqual(readFileSync(gm.path))
})

test('what a restore replaced outlives the thinning', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const gm = await Console.playing('note one', 'note two')
  await restoreBackup(gm.workspace, (await gm.backups())[0].name)
  for (let step = 0; step < 30; step++) {
    vi.setSystemTime(Date.now() + MINUTE)
    await gm.type('session start')
  }
  expect(await gm.occasions()).toContain('before-restore')
})

test.runIf(process.platform !== 'win32')(
  'a private file stays private: saved, copied, backed up or restored',
  async () => {
    const gm = await Console.playing(TOM)
    chmodSync(gm.path, 0o600)
    await gm.type('session start')
    const copy = join(gm.folder, 'Copy.spellwarden')
    await saveCopy(gm.workspace, copy)
    const backups = (await gm.backups()).map(({ path }) => path)
    await gm.close()
    writeFileSync(gm.path, '')
    await gm.open()
    await restoreLatest(gm.workspace)
    for (const path of [gm.path, copy, gm.board.path, ...backups]) expect(statSync(path).mode & 0o777, path).toBe(0o600)
  },
)

test('a name as long as every drive allows can be saved, and a longer one is refused in plain words', async () => {
  const gm = await Console.playing(TOM)
  await renameCampaign(gm.workspace, '龍'.repeat(80))
  await gm.type('hurt Tom 1')
  expect((await renameCampaign(gm.workspace, '龍'.repeat(81))).error).toMatch(/cannot be so long/)
})
