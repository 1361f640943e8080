import { createHash } from 'node:crypto'
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { restoreBackup } from '../../electron/app/recovery'
import { migrate } from '../../electron/store/migrations'
import { Console } from '../support/files'

const FIXTURE = 'test/fixtures/campaigns/format-1.spellwarden'
const ORIGINAL = readFileSync(FIXTURE)

function withFormat1() {
  const gm = new Console()
  mkdirSync(dirname(gm.path))
  copyFileSync(FIXTURE, gm.path)
  return gm
}

/** Files a backup where format 1 did. */
function addOldBackup(gm) {
  const folder = join(gm.workspace.backupsRoot, createHash('sha256').update(gm.path).digest('hex').slice(0, 16))
  mkdirSync(folder, { recursive: true })
  copyFileSync(FIXTURE, join(folder, '2026-01-02T19-00-00.000Z closing.spellwarden'))
}

test('format 1 is backed up byte for byte, once, and becomes format 2 with no undo steps', async () => {
  const gm = withFormat1()
  await gm.reopen()
  await gm.reopen()
  const backups = await gm.backups()
  expect(backups.map(({ occasion, path }) => [occasion, readFileSync(path).equals(ORIGINAL)])).toEqual([
    ['before-upgrade', true],
  ])
  expect(JSON.parse(readFileSync(gm.path, 'utf8'))).toMatchObject({ version: 2, history: { undo: [], redo: [] } })
  expect(gm.campaign.log.length).toBe(JSON.parse(ORIGINAL).log.length)
})

test('a migration leaves its input alone, and always gives the same', () => {
  const file = JSON.parse(ORIGINAL)
  expect(migrate(file, 1, 'a')).toEqual(migrate(JSON.parse(ORIGINAL), 1, 'a'))
  expect(file).toEqual(JSON.parse(ORIGINAL))
})

test('a file that cannot be backed up is not upgraded', async () => {
  const gm = withFormat1()
  const id = createHash('sha256').update(gm.path).digest('hex').slice(0, 16)
  mkdirSync(gm.workspace.backupsRoot, { recursive: true })
  writeFileSync(join(gm.workspace.backupsRoot, id), 'in the way')
  expect((await gm.open()).error).toMatch(/could not be backed up first/)
  expect(readFileSync(gm.path).equals(ORIGINAL)).toBe(true)
})

test('format 1’s backups follow the upgraded campaign, and can be restored', async () => {
  const gm = withFormat1()
  addOldBackup(gm)
  await gm.reopen()
  await gm.close()
  renameSync(gm.path, (gm.path = join(gm.folder, 'Moved.spellwarden')))
  await gm.reopen()
  await gm.type('+1m')
  const old = (await gm.backups()).at(-1)
  expect([old.occasion, await restoreBackup(gm.workspace, old.name)]).toMatchObject(['closing', { ok: true }])
  expect(gm.board.clock).toBe('Day 1, 08:32')
})

test('format 1’s backups are offered for a file that has gone', async () => {
  const gm = new Console()
  addOldBackup(gm)
  await gm.open()
  expect(gm.workspace.view().problem.backup).toBe('2026-01-02T19:00:00.000Z')
})

test('the format 1 file, put back over later play, is noticed as older', async () => {
  const gm = withFormat1()
  await gm.reopen()
  await gm.type('note later')
  await gm.close()
  copyFileSync(FIXTURE, gm.path)
  await gm.reopen()
  expect(gm.board.trouble.remedies).toContain('restoreNewer')
})
