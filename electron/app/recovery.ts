import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fail, ok, type Result } from '../../shared/result'
import { listOf, plural } from '../../shared/text'
import { formatClock } from '../rules/notation/duration'
import { sessionName } from '../rules/campaign/sessions'
import { everyone } from '../rules/model/sheet'
import type { Occasion } from '../store/backups'
import type { Campaign } from '../store/campaign'
import { campaignName } from '../store/campaign-file'
import { wordDiskError } from '../store/disk'
import { decode } from '../store/format'
import { freePath } from './campaigns'
import type { Workspace } from './workspace'

async function backUpPresent(workspace: Workspace, occasion: Occasion): Promise<Result> {
  const { file, campaign } = workspace.requireCurrent()
  try {
    await workspace.backupsOf(file.path).take(campaign, occasion, Date.now())
    return ok(null)
  } catch (error) {
    return fail(`Nothing has changed, because the present could not be backed up first: ${wordDiskError(error)}.`)
  }
}

/** Takes the version on the disk. The one that was showing is kept as a backup. */
export async function reload(workspace: Workspace): Promise<Result> {
  const { path } = workspace.requireCurrent().file
  const kept = await backUpPresent(workspace, 'before-reload')
  if (!kept.ok) return kept
  await workspace.close()
  return workspace.open(path)
}

async function readBackup(workspace: Workspace, campaignPath: string, name: string): Promise<Result<Campaign>> {
  const backup = workspace
    .backupsOf(campaignPath)
    .list()
    .find((each) => each.name === name)
  if (!backup) return fail('That backup is no longer there.')
  const campaign = decode(await readFile(backup.path), workspace.rules.games)
  return campaign.ok ? campaign : fail(`That backup ${campaign.error}.`)
}

export async function describeBackup(workspace: Workspace, name: string): Promise<Result<string[]>> {
  const { file, campaign: present } = workspace.requireCurrent()
  const backup = await readBackup(workspace, file.path, name)
  if (!backup.ok) return backup
  const { state, log } = backup.value
  const session = state.sessions.at(-1)
  const [last] = log.newestFirst()
  const behind = present.log.length - log.length
  return ok([
    `${formatClock(state.clock)}, ${session ? `in ${sessionName(session)}` : 'before the first session'}`,
    listOf(everyone({ state, games: workspace.rules.games }).map((character) => character.name)) || 'No characters',
    `${plural(log.length, 'log entry', 'log entries')}${behind > 0 ? `, ${behind.toLocaleString('en-US')} fewer than now` : ''}`,
    ...(last ? [`Last entry: ${last.title}`] : []),
  ])
}

/** Restores in place. The present is backed up first, so a restore can itself be taken back. */
export async function restoreBackup(workspace: Workspace, name: string): Promise<Result> {
  const current = workspace.requireCurrent()
  const backup = await readBackup(workspace, current.file.path, name)
  if (!backup.ok) return backup
  const kept = await backUpPresent(workspace, 'before-restore')
  return kept.ok ? current.replaceWith(backup.value) : kept
}

/** For a campaign that would not open. That file is never written to, so the backup becomes a new one. */
export async function restoreLatest(workspace: Workspace): Promise<Result> {
  const path = workspace.unopened?.path
  if (!path) return fail('There is no campaign to restore.')
  for (const { name } of workspace.backupsOf(path).list()) {
    const backup = await readBackup(workspace, path, name)
    if (!backup.ok) continue
    const restored = `${campaignName(path)} (restored)`
    const beside = existsSync(dirname(path)) && (await workspace.open(freePath(dirname(path), restored), backup.value))
    return beside && beside.ok
      ? beside
      : workspace.open(freePath(join(workspace.folder, 'campaigns'), restored), backup.value)
  }
  return fail('None of its backups can be read.')
}
