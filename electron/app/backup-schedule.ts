import { runningSession } from '../rules/campaign/sessions'
import type { Backups, Occasion } from '../store/backups'
import type { Campaign } from '../store/campaign'

/** Decides when an open campaign is backed up, and does it behind the play. */
export class BackupSchedule {
  /** Resolves once every backup begun so far is written. */
  idle = Promise.resolve()
  /** The campaign as last saved, if no backup holds it. */
  private exposed?: Campaign

  constructor(
    private readonly backups: Backups,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  private take(campaign: Campaign, occasion: Occasion, now: number): void {
    this.idle = this.idle
      .then(() => new Promise(setImmediate))
      .then(async () => {
        if (occasion === 'play' && !this.backups.isDue(now)) return
        await this.backups.take(campaign, occasion, now)
        if (this.exposed === campaign) this.exposed = undefined
      })
      .catch(this.onFailure)
  }

  saved(before: Campaign, after: Campaign): void {
    const [was, is] = [runningSession(before.state)?.number, runningSession(after.state)?.number]
    this.exposed = after
    this.take(after, was === is ? 'play' : is ? 'session-start' : 'session-end', Date.now())
  }

  async close(): Promise<void> {
    await this.idle
    if (this.exposed) this.take(this.exposed, 'closing', Date.now())
    await this.idle
  }
}
