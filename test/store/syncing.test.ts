import fs, { fstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { dirname } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { renameCampaign } from '../../electron/app/campaigns'
import { Console } from '../support/files'
import { TOM } from '../support/scenario'

afterEach(() => {
  vi.restoreAllMocks()
  syncBuiltinESMExports()
})

/** Lets every sync happen, and tells the watcher of each one that has finished. */
async function watchSyncs(gm, watcher) {
  await gm.workspace.settled()
  const handle = await open(gm.path)
  await handle.close()
  const handles = Object.getPrototypeOf(handle)
  const { sync } = handles
  vi.spyOn(handles, 'sync').mockImplementation(async function () {
    await sync.call(this)
    watcher(fstatSync(this.fd))
  })
}

const folders = test.runIf(process.platform !== 'win32')

folders(
  'the whole new file is synced before its rename, and the folder after it, before anything is shown',
  async () => {
    const gm = await Console.playing(TOM)
    const old = statSync(gm.path)
    const steps = []
    await watchSyncs(gm, ({ ino, size }) => steps.push({ synced: ino, size, inPlace: statSync(gm.path).ino }))
    gm.workspace.onChange(() => steps.push('shown'))
    await gm.type('hurt Tom 1')
    const { ino, size } = statSync(gm.path)
    expect(steps.slice(0, 3)).toMatchObject([
      { synced: ino, size, inPlace: old.ino },
      { synced: statSync(dirname(gm.path)).ino, inPlace: ino },
      'shown',
    ])
  },
)

folders('a backup and its folder are synced, and so is a renamed campaign’s folder', async () => {
  const gm = await Console.playing(TOM)
  let synced = []
  await watchSyncs(gm, ({ ino }) => synced.push(ino))
  await gm.type('session start')
  const [{ path }] = await gm.backups()
  expect(synced.slice(-2)).toEqual([statSync(path).ino, statSync(dirname(path)).ino])
  synced = []
  await renameCampaign(gm.workspace, 'Other')
  expect(synced).toContain(statSync(dirname(gm.path)).ino)
})

async function expectTheirsToStand(gm) {
  expect((await gm.try('hurt Tom 1')).error).toMatch(/changed by another program/)
  expect(readFileSync(gm.path, 'utf8')).toBe('theirs')
  expect(readdirSync(dirname(gm.path))).toEqual(['Ashfall.spellwarden'])
}

test('what a sync client writes in the middle of a save is not overwritten', async () => {
  const gm = await Console.playing(TOM)
  await watchSyncs(gm, () => writeFileSync(gm.path, 'theirs'))
  await expectTheirsToStand(gm)
})

/** As on Windows, the next rename finds the file held by another program. */
async function holdOnce(gm, meanwhile = () => {}) {
  await gm.workspace.settled()
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
    meanwhile()
    throw Object.assign(new Error('held'), { code: 'EBUSY' })
  })
  syncBuiltinESMExports()
}

test('a file that is held for a moment is saved once it is free', async () => {
  const gm = await Console.playing(TOM)
  await holdOnce(gm)
  await gm.type('hurt Tom 1')
  await gm.reopen()
  expect(gm.meter('Tom', 'Wounds')).toBe(1)
})

test('what a sync client writes between two tries at the rename is not overwritten', async () => {
  const gm = await Console.playing(TOM)
  await holdOnce(gm, () => writeFileSync(gm.path, 'theirs'))
  await expectTheirsToStand(gm)
})
