import { copyFileSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { renameCampaign } from '../../electron/app/campaigns'
import { Console } from '../support/files'
import { MIRA, SELA } from '../support/scenario'

async function afterKill(gm) {
  // A kill leaves only what is on disk at that moment.
  const next = new Console()
  mkdirSync(dirname(next.path))
  copyFileSync(gm.path, next.path)
  await next.reopen()
  return next
}

async function afterRestart(gm) {
  await gm.reopen()
  return gm
}

async function afterRename(gm) {
  expect(await gm.workspace.change(() => renameCampaign(gm.workspace, 'Emberfall'))).toMatchObject({ ok: true })
  return gm
}

test.each([
  ['a restart', afterRestart],
  ['a kill', afterKill],
  ['a rename', afterRename],
])('open and parked questions survive %s, with their dice', async (_, interrupt) => {
  const gm = await interrupt(await Console.playing(MIRA, SELA, 'mira adhere 5 6', 'park', 'sela veil 7'))
  await gm.type('4')
  expect(gm.board.result.dice.map(({ faces }) => faces)).toEqual([[7], [4]])
  await gm.type('resume', 'n')
  expect(gm.board.result.dice.map(({ faces }) => faces)).toEqual([[5, 6]])
})
