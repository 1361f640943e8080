import { join } from 'node:path'
import type { AppView } from '../../shared/ipc/display'
import { ok, type Result } from '../../shared/result'
import type { Trouble } from '../../shared/views'
import type { Rules } from '../rules/engine/run'
import { Backups, type Backup } from '../store/backups'
import { CampaignFile, campaignName, type NewFile } from '../store/campaign-file'
import { realPathOf } from '../store/disk'
import { BackupSchedule } from './backup-schedule'
import { OpenCampaign } from './open-campaign'
import { boardView } from './play/board'
import { Preferences } from './preferences'
import { damagedLog, failedBackup, rolledBack } from './troubles'

const RECENT_CAMPAIGNS = 8

/** The app without its windows: which campaign is open, and the queue through which every change passes. */
export class Workspace {
  current: OpenCampaign | null = null
  /** The campaign that last failed to open, and its backups. */
  unopened: { path: string; message: string; backups: Backup[] } | null = null
  private readonly listeners: (() => void)[] = []
  private queue: Promise<unknown> = Promise.resolve()
  private schedule?: BackupSchedule
  private damagedBlocksReported = 0

  constructor(
    readonly rules: Rules,
    readonly folder: string,
    readonly preferences: Preferences,
  ) {}

  onChange(listener: () => void): void {
    this.listeners.push(listener)
  }

  publish(): void {
    for (const listener of this.listeners) listener()
  }

  /** Runs one change at a time, and shows its outcome only when it is over, and so saved. */
  change<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task).finally(() => this.publish())
    this.queue = done.catch(() => {})
    return done
  }

  /** Resolves once everything begun so far is on the disk. */
  async settled(): Promise<void> {
    await this.queue
    await Promise.all([this.schedule?.idle, this.preferences.written])
  }

  requireCurrent(): OpenCampaign {
    if (!this.current) throw new Error('No campaign is open.')
    return this.current
  }

  get backupsRoot(): string {
    return join(this.folder, 'backups')
  }

  /** The backups of whichever campaign was last at a path, newest first. */
  backupsAt(path: string): Backup[] {
    return Backups.lastSeenAt(this.backupsRoot, realPathOf(path))?.list() ?? []
  }

  private report(trouble: Trouble): void {
    if (this.current) this.current.trouble = trouble
    this.publish()
  }

  /** A block's damage comes to light only as it is read, so this follows whatever may have read the log. */
  reportDamage(): void {
    // Trouble that waits for the GM's choice comes first.
    if (this.current?.trouble?.remedies.length) return
    const damaged = this.current?.campaign.log.blocks.filter((block) => block.damaged) ?? []
    const isNews = damaged.length > this.damagedBlocksReported
    this.damagedBlocksReported = damaged.length
    if (isNews) this.report(damagedLog(damaged))
  }

  /** Says so if another program has written the file, without waiting for a command to be refused. */
  reportInterference(): void {
    const trouble = this.current?.file.interference()
    if (trouble?.remedies.includes('reload')) this.report({ ...trouble, message: `Take care: ${trouble.message}` })
  }

  /** Opens a campaign, or with `newFile` writes it first. The one already open stays open if that fails. */
  async open(path: string, newFile?: NewFile): Promise<Result> {
    if (this.current?.file.path === realPathOf(path)) return newFile ? this.current.writeAfresh() : ok(null)
    const opened = await CampaignFile.open(path, this.rules, this.backupsRoot, newFile)
    if (!opened.ok) {
      if (!newFile) this.unopened = { path, message: opened.error, backups: this.backupsAt(path) }
      return opened
    }
    // Revisions only rise, so that a screen which asks again on each one notices a restore or a reload too.
    const revision = (this.current?.revision ?? Date.now()) + 1
    await this.close()
    const file = opened.value
    const schedule = new BackupSchedule(file, (error) => this.report(failedBackup(error)))
    this.schedule = schedule
    this.current = new OpenCampaign(this.rules, file, (before) => schedule.saved(before))
    this.current.revision = revision
    if (file.rollback) this.current.trouble = rolledBack(file.rollback)
    const others = this.preferences.values.recent.filter((each) => each !== file.path)
    this.preferences.set({ last: file.path, recent: [file.path, ...others].slice(0, RECENT_CAMPAIGNS) })
    return ok(null)
  }

  dropFromRecent(path: string): void {
    const { recent, last } = this.preferences.values
    this.preferences.set({ recent: recent.filter((each) => each !== path), last: last === path ? '' : last })
    if (this.unopened?.path === path) this.unopened = null
  }

  async close(): Promise<void> {
    await this.schedule?.close()
    await this.current?.file.close()
    this.current = null
    this.schedule = undefined
    this.damagedBlocksReported = 0
    this.unopened = null
  }

  view(): AppView {
    const { theme, players, recent } = this.preferences.values
    const { unopened } = this
    const backup = unopened?.backups[0]
    return {
      theme,
      players,
      recent: recent.map((path) => ({ path, name: campaignName(path) })),
      board: this.current && boardView(this.current),
      problem: unopened && { message: unopened.message, backup: backup ? new Date(backup.time).toISOString() : null },
    }
  }
}
