import { existsSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { fail, ok, type Result } from '../../shared/result'
import { newCampaign, type Campaign } from '../store/campaign'
import { CampaignFile, EXTENSION, realPathOf } from '../store/campaign-file'
import { wordDiskError } from '../store/disk'
import type { Workspace } from './workspace'

/** A path in that folder that nothing has yet: `Name`, `Name 2`, `Name 3`… */
export function freePath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${name}${copy > 1 ? ` ${copy}` : ''}.${EXTENSION}`)
    if (!existsSync(path)) return path
  }
}

/** What `spellwarden PATH` does: opens the campaign, and creates it if there is no such file. */
export const openOrCreate = (workspace: Workspace, path: string): Promise<Result> =>
  workspace.open(path, existsSync(path) ? undefined : newCampaign(workspace.rules.newState()))

const taken = (path: string) =>
  fail(`“${basename(path)}” already exists, and a campaign never replaces a file. Choose another name.`)

export async function createAt(workspace: Workspace, path: string, content: Campaign): Promise<Result> {
  if (existsSync(path)) return taken(path)
  const created = await workspace.open(path, content)
  workspace.unopened = null
  return created
}

export async function saveCopy(workspace: Workspace, path: string): Promise<Result> {
  if (existsSync(path)) return taken(path)
  const copy = await CampaignFile.open(path, workspace.rules, { content: workspace.requireCurrent().campaign })
  if (copy.ok) await copy.value.close()
  return copy.ok ? ok(null) : copy
}

export async function renameCampaign(workspace: Workspace, name: string): Promise<Result> {
  const { file } = workspace.requireCurrent()
  const from = file.path
  if (!file.isAsLastSeen()) return fail('The campaign was not renamed: another program has changed or moved its file.')
  if (/[<>:"/\\|?*\p{Cc}]|^\.|^\s*$|\.$/u.test(name))
    return fail(
      'A campaign’s name is its file’s name, so it cannot hold < > : " / \\ | ? or *, or start or end with a dot.',
    )
  const to = join(dirname(from), `${name.trim()}.${EXTENSION}`)
  if (existsSync(to) && realPathOf(to) !== from) return taken(to)
  const backups = workspace.backupsOf(from)
  try {
    await rename(from, to)
  } catch (error) {
    return fail(`The campaign was not renamed: ${wordDiskError(error)}.`)
  }
  await workspace.close()
  // Backups that cannot be moved stay where they are, which is no reason to leave the campaign closed.
  await backups.moveTo(workspace.backupsOf(to)).catch(() => {})
  workspace.preferences.set({ recent: workspace.preferences.values.recent.filter((path) => path !== from) })
  return workspace.open(to)
}
