import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fail, ok, type Result } from '../../shared/result'
import { listOf, plural } from '../../shared/text'
import { sessionName } from '../rules/campaign/sessions'
import { clockOf } from '../rules/model/house-rules'
import { everyone } from '../rules/model/sheet'
import type { Backup, Occasion } from '../store/backups'
import type { Campaign } from '../store/campaign'
import { campaignName } from '../store/campaign-file'
import { modeForCopyOf } from '../store/disk'
import { wordDiskError } from '../store/disk-errors'
import { decode } from '../store/format'
import { freePath } from './campaigns'
import { Workspace } from './workspace'

async function backUpPresent(workspace: Workspace, occasion: Occasion): Promise<Result> {
  const { file } = workspace.requireCurrent()
  try {
    await file.backups.take(file.bytes, occasion)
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

function backupNamed(workspace: Workspace, name: string): Backup | undefined {
  const { backups } = workspace.requireCurrent().file
  return backups.list().find((backup) => backup.name === name)
}

async function readBackup(workspace: Workspace, backup: Backup | undefined): Promise<Result<Campaign>> {
  const bytes = backup && (await readFile(backup.path).catch(() => undefined))
  if (!bytes) return fail('That backup is no longer there.')
  const snapshot = decode(bytes, workspace.rules.games)
  return snapshot.ok ? ok(snapshot.value.campaign) : fail(`That backup ${snapshot.error}.`)
}

export async function describeBackup(workspace: Workspace, name: string): Promise<Result<string[]>> {
  const present = workspace.requireCurrent().campaign
  const backup = await readBackup(workspace, backupNamed(workspace, name))
  if (!backup.ok) return backup
  const { state, log } = backup.value
  const session = state.sessions.at(-1)
  const [last] = log.newestFirst()
  const behind = present.log.length - log.length
  const fewer = behind > 0 ? `, ${behind.toLocaleString('en-US')} fewer than now` : ''
  return ok([
    `${clockOf({ state, games: workspace.rules.games })}, ${session ? `in ${sessionName(session)}` : 'before the first session'}`,
    listOf(everyone({ state, games: workspace.rules.games }).map((character) => character.name)) || 'No characters',
    `${plural(log.length, 'log entry', 'log entries')}${fewer}`,
    ...(last ? [`Last entry: ${last.title}`] : []),
  ])
}

/** Restores in place. The present is backed up first, so a restore can itself be taken back. */
export async function restoreBackup(workspace: Workspace, name: string): Promise<Result> {
  const current = workspace.requireCurrent()
  const backup = await readBackup(workspace, backupNamed(workspace, name))
  if (!backup.ok) return backup
  const kept = await backUpPresent(workspace, 'before-restore')
  return kept.ok ? current.replaceWith(backup.value) : kept
}

/** The two ways on from a file that is older than this computer last saved. */
export async function settleRollback(workspace: Workspace, keep: 'newer' | 'older'): Promise<Result> {
  const current = workspace.requireCurrent()
  const { rollback } = current.file
  if (!rollback) return ok(null)
  return keep === 'older' ? current.writeAfresh() : restoreBackup(workspace, rollback.newer ?? '')
}

/** For a campaign that would not open. That file is never written to, so the backup becomes a new one. */
export async function restoreLatest(workspace: Workspace): Promise<Result> {
  if (!workspace.unopened) return fail('There is no campaign to restore.')
  const { path, backups } = workspace.unopened
  const name = `${campaignName(path)} (restored)`
  for (const backup of backups) {
    const campaign = await readBackup(workspace, backup)
    if (!campaign.ok) continue
    const newFile = { campaign: campaign.value, mode: modeForCopyOf(path) }
    if (existsSync(dirname(path))) {
      const beside = await workspace.open(freePath(dirname(path), name), newFile)
      if (beside.ok) return beside
    }
    return workspace.open(freePath(join(workspace.folder, 'campaigns'), name), newFile)
  }
  return fail('None of its backups can be read.')
}
