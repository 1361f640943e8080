import { setImmediate } from 'node:timers/promises'
import { runningSession } from '../rules/campaign/sessions'
import type { Occasion } from '../store/backups'
import type { Campaign } from '../store/campaign'
import type { CampaignFile } from '../store/campaign-file'

const BACKUP_EVERY_MS = 15 * 60_000

/** Decides when an open campaign is backed up, and notes each revision. It does both behind the play. */
export class BackupSchedule {
  /** Resolves once everything begun so far is written. */
  idle = Promise.resolve()
  /** The file as last saved, if no backup holds it. */
  private exposed?: Buffer
  private lastTaken?: number

  constructor(
    private readonly file: CampaignFile,
    private readonly onFailure: (error: unknown) => void,
  ) {
    // Play on another computer is in none of this one's backups.
    if (file.revision > (file.backups.lastSeen()?.revision ?? Infinity)) this.exposed = file.bytes
    this.noteRevision()
  }

  private later(task: () => Promise<void>): void {
    this.idle = this.idle
      .then(() => setImmediate())
      .then(task)
      .catch(this.onFailure)
  }

  private noteRevision(): void {
    const { backups, path, revision } = this.file
    this.later(() => backups.noteSeen(path, revision))
  }

  private take(occasion: Occasion): void {
    const { backups, bytes } = this.file
    const now = Date.now()
    this.later(async () => {
      this.lastTaken ??= backups.list()[0]?.time ?? 0
      if (occasion === 'play' && Math.abs(now - this.lastTaken) < BACKUP_EVERY_MS) return
      this.lastTaken = now
      await backups.take(bytes, occasion, now)
      if (this.exposed === bytes) this.exposed = undefined
    })
  }

  saved(before: Campaign): void {
    const was = runningSession(before.state)?.number
    const is = runningSession(this.file.saved.state)?.number
    this.exposed = this.file.bytes
    this.noteRevision()
    if (was === is) this.take('play')
    else this.take(is ? 'session-start' : 'session-end')
  }

  async close(): Promise<void> {
    await this.idle
    if (this.exposed) this.take('closing')
    await this.idle
  }
}
