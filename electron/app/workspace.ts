import { join } from 'node:path'
import type { AppView } from '../../shared/ipc/display'
import { ok, type Result } from '../../shared/result'
import type { Rules } from '../rules/engine/engine'
import { Backups } from '../store/backups'
import type { Campaign } from '../store/campaign'
import { CampaignFile, campaignName, realPathOf } from '../store/campaign-file'
import { wordDiskError } from '../store/disk'
import { BackupSchedule } from './backup-schedule'
import { boardView } from './play/board'
import { OpenCampaign } from './open-campaign'
import type { Preferences } from './preferences'

const RECENT_CAMPAIGNS = 8

/** The app without its windows: which campaign is open, and the queue through which every change passes. */
export class Workspace {
  current: OpenCampaign | null = null
  /** The campaign that last failed to open. */
  unopened: { path: string; message: string } | null = null
  private readonly listeners: (() => void)[] = []
  private queue: Promise<unknown> = Promise.resolve()
  private schedule?: BackupSchedule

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

  backupsOf(path: string): Backups {
    return new Backups(join(this.folder, 'backups'), realPathOf(path))
  }

  /** Opens a campaign, or with `content` writes it first. The one already open stays open if that fails. */
  async open(path: string, content?: Campaign): Promise<Result> {
    if (this.current?.file.path === realPathOf(path)) return content ? this.current.writeAfresh() : ok(null)
    const opened = await CampaignFile.open(path, this.rules, { content, spares: join(this.folder, 'spares') })
    this.unopened = opened.ok ? null : { path, message: opened.error }
    if (!opened.ok) return opened
    // Revisions only rise, so that a screen which asks again on each one notices a restore or a reload too.
    const revision = (this.current?.revision ?? Date.now()) + 1
    await this.close()
    const file = opened.value
    const schedule = new BackupSchedule(this.backupsOf(file.path), (error) => {
      current.trouble = {
        message: `The campaign is saved, but its backup failed: ${wordDiskError(error)}.`,
        remedies: [],
      }
      this.publish()
    })
    const current: OpenCampaign = new OpenCampaign(this.rules, file, (before) => schedule.saved(before, file.saved))
    current.revision = revision
    this.current = current
    this.schedule = schedule
    const others = this.preferences.values.recent.filter((each) => each !== file.path)
    this.preferences.set({ last: file.path, recent: [file.path, ...others].slice(0, RECENT_CAMPAIGNS) })
    return ok(null)
  }

  async close(): Promise<void> {
    await this.schedule?.close()
    await this.current?.file.close()
    this.current = null
    this.schedule = undefined
    this.unopened = null
  }

  view(): AppView {
    const { theme, players, recent } = this.preferences.values
    const { unopened } = this
    const backup = unopened && this.backupsOf(unopened.path).list()[0]
    return {
      theme,
      players,
      recent: recent.map((path) => ({ path, name: campaignName(path) })),
      board: this.current && boardView(this.current),
      problem: unopened && { message: unopened.message, backup: backup ? new Date(backup.time).toISOString() : null },
    }
  }
}
