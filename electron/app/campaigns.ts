import { existsSync, renameSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fail, ok, type Result } from '../../shared/result'
import { fileNameProblem } from '../../shared/systems'
import { newCampaign } from '../store/campaign'
import { CampaignFile, EXTENSION, type NewFile } from '../store/campaign-file'
import { modeForCopyOf, realPathOf, syncFolder } from '../store/disk'
import { wordDiskError } from '../store/disk-errors'
import { identityForCopyOf } from '../store/identity'
import { patiently } from '../store/patience'
import type { Workspace } from './workspace'

/** A path in that folder that nothing has yet: `Name`, `Name 2`, `Name 3`… */
export function freePath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${name}${copy > 1 ? ` ${copy}` : ''}.${EXTENSION}`)
    if (!existsSync(path)) return path
  }
}

/** What `spellwarden PATH` does: opens the campaign, or creates one where none is and none has gone missing. */
export function openOrCreate(workspace: Workspace, path: string): Promise<Result> {
  if (existsSync(path) || workspace.backupsAt(path).length > 0) return workspace.open(path)
  return workspace.open(path, { campaign: newCampaign(workspace.rules.newState()) })
}

const taken = (path: string) =>
  fail(`“${basename(path)}” already exists, and a campaign never replaces a file. Choose another name.`)

export async function createAt(workspace: Workspace, path: string, newFile: NewFile): Promise<Result> {
  return existsSync(path) ? taken(path) : workspace.open(path, newFile)
}

export function copyOfCurrent(workspace: Workspace): NewFile {
  const { file } = workspace.requireCurrent()
  return { campaign: file.saved, identity: identityForCopyOf(file), mode: modeForCopyOf(file.path) }
}

export async function saveCopy(workspace: Workspace, path: string): Promise<Result> {
  if (existsSync(path)) return taken(path)
  const copy = await CampaignFile.open(path, workspace.rules, workspace.backupsRoot, copyOfCurrent(workspace))
  if (!copy.ok) return copy
  await copy.value.close()
  return ok(null)
}

export async function renameCampaign(workspace: Workspace, name: string): Promise<Result> {
  const { file } = workspace.requireCurrent()
  const from = file.path
  if (file.interference()) return fail('The campaign was not renamed: another program has changed or moved its file.')
  const problem = fileNameProblem(name)
  if (problem) return fail(`A campaign’s name is its file’s name, so ${problem}.`)
  const to = join(dirname(from), `${name.trim()}.${EXTENSION}`)
  if (existsSync(to) && realPathOf(to) !== from) return taken(to)
  try {
    await patiently(() => renameSync(from, to))
  } catch (error) {
    return fail(`The campaign was not renamed: ${wordDiskError(error)}.`)
  }
  await syncFolder(dirname(to))
  await workspace.close()
  workspace.dropFromRecent(from)
  return workspace.open(to)
}
