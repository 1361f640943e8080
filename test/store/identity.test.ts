import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { saveCopy } from '../../electron/app/campaigns'
import { reload, restoreLatest, settleRollback } from '../../electron/app/recovery'
import { Console } from '../support/files'
import { TOM } from '../support/scenario'

const OLDER = { message: expect.stringMatching(/older than/), remedies: ['restoreNewer', 'keepOlder'] }

/** Tom has two wounds, and in the older bytes none. */
async function playedOn() {
  const gm = await Console.playing(TOM)
  const older = readFileSync(gm.path)
  await gm.type('hurt Tom 2')
  return { gm, older }
}

async function rolledBack() {
  const { gm, older } = await playedOn()
  await gm.close()
  writeFileSync(gm.path, older)
  await gm.reopen()
  return gm
}

test('an older file put there while the app was closed is noticed until the GM chooses, and the newer comes back', async () => {
  const gm = await rolledBack()
  await gm.reopen()
  expect([gm.board.trouble, gm.meter('Tom', 'Wounds')]).toEqual([OLDER, 0])
  await settleRollback(gm.workspace, 'newer')
  await gm.reopen()
  expect([gm.board.trouble, gm.meter('Tom', 'Wounds')]).toEqual([null, 2])
  expect(await gm.occasions()).toContain('before-restore')
})

test('keeping the older file ends the warning, and the newer stays among the backups', async () => {
  const gm = await rolledBack()
  await settleRollback(gm.workspace, 'older')
  await gm.reopen()
  expect([gm.board.trouble, gm.meter('Tom', 'Wounds')]).toEqual([null, 0])
  const kept = (await gm.backups()).find(({ occasion }) => occasion === 'before-rollback')
  expect(readFileSync(kept.path, 'utf8')).toContain('Tom takes 2')
})

test('an older file put there while the app was idle is noticed without a command', async () => {
  const { gm, older } = await playedOn()
  writeFileSync(gm.path, older)
  gm.workspace.reportInterference()
  expect(gm.board.trouble.message).toMatch(/changed by another program/)
  await reload(gm.workspace)
  expect(gm.board.trouble).toEqual(OLDER)
  await settleRollback(gm.workspace, 'newer')
  expect(gm.meter('Tom', 'Wounds')).toBe(2)
})

test('it is noticed even when no backup is newer', async () => {
  const { gm, older } = await playedOn()
  await gm.reopen()
  rmSync((await gm.backups())[0].path)
  await gm.close()
  writeFileSync(gm.path, older)
  await gm.reopen()
  expect(gm.board.trouble.remedies).toEqual(['keepOlder'])
})

test('a newer file, from another computer, opens without a word', async () => {
  const { gm } = await playedOn()
  await gm.close()
  const other = new Console(gm.folder, 'other')
  await other.open()
  await other.type('hurt Tom 1')
  await other.close()
  await gm.reopen()
  expect([gm.board.trouble, gm.meter('Tom', 'Wounds')]).toEqual([null, 3])
})

const COPIES = [
  ['Save a copy', (gm, path) => saveCopy(gm.workspace, path)],
  ['the file manager', (gm, path) => copyFileSync(gm.path, path)],
]

test.each(COPIES)('a copy made with %s is its own campaign', async (_, copy) => {
  const gm = await Console.playing(TOM)
  const [original, path] = [gm.path, join(gm.folder, 'Copy.spellwarden')]
  await copy(gm, path)
  await gm.type('hurt Tom 2')
  gm.path = path
  await gm.reopen()
  expect([gm.board.trouble, await gm.backups()]).toEqual([null, []])
  await gm.type('note a', 'note b', 'note c')
  gm.path = original
  await gm.reopen()
  expect([gm.board.trouble, await gm.occasions()]).toEqual([null, ['session-start', 'play']])
})

test.each(COPIES)('a copy made with %s is noticed when it is later put over its original', async (_, copy) => {
  const gm = await Console.playing(TOM)
  const path = join(gm.folder, 'Copy.spellwarden')
  await copy(gm, path)
  await gm.type('hurt Tom 2')
  await gm.close()
  copyFileSync(path, gm.path)
  await gm.reopen()
  expect(gm.board.trouble).toEqual(OLDER)
  await settleRollback(gm.workspace, 'newer')
  await gm.reopen()
  expect([gm.board.trouble, gm.meter('Tom', 'Wounds')]).toEqual([null, 2])
})

test('backups follow a move made outside the app, and a new campaign at the old path has none', async () => {
  const { gm } = await playedOn()
  await gm.reopen()
  const [old, backups] = [gm.path, await gm.backups()]
  await gm.close()
  renameSync(old, (gm.path = join(gm.folder, 'Moved.spellwarden')))
  await gm.reopen()
  expect([gm.board.trouble, await gm.backups()]).toEqual([null, backups])
  gm.path = old
  await gm.reopen()
  expect([gm.board.cards, await gm.backups()]).toEqual([[], []])
})

test('a missing path that has backups offers them, and is not made into an empty campaign', async () => {
  const { gm } = await playedOn()
  await gm.close()
  rmSync(gm.path)
  expect((await gm.open()).error).toMatch(/moved or deleted/)
  expect([existsSync(gm.path), gm.workspace.view().problem.backup]).toEqual([false, expect.any(String)])
  await restoreLatest(gm.workspace)
  expect(gm.meter('Tom', 'Wounds')).toBe(2)
})
