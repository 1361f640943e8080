import { existsSync, readdirSync } from 'node:fs'
import { cp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Campaign } from './campaign'
import { EXTENSION } from './campaign-file'
import { replaceFile } from './disk'
import { encode } from './format'
import { fingerprint } from './lock'
import { expired } from './retention'

const BACKUP_EVERY_MS = 15 * 60_000
const REPLACED_KEPT_MS = 90 * 86_400_000

export type Occasion = 'session-start' | 'session-end' | 'play' | 'closing' | 'before-restore' | 'before-reload'

export interface Backup {
  name: string
  path: string
  time: number
  occasion: string
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z) ([a-z-]+)\.spellwarden$/

/** One campaign's backups. They are kept apart from it, so that they outlive its drive and stay out of synced folders. */
export class Backups {
  private readonly folder: string
  private latest?: number

  constructor(root: string, campaignPath: string) {
    this.folder = join(root, fingerprint(campaignPath))
  }

  /** Newest first. */
  list(): Backup[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names
      .flatMap((name) => {
        const [, hour, minute, second, occasion] = NAME.exec(name) ?? []
        return occasion
          ? [{ name, path: join(this.folder, name), time: Date.parse(`${hour}:${minute}:${second}`), occasion }]
          : []
      })
      .toSorted((a, b) => b.time - a.time)
  }

  isDue(now: number): boolean {
    this.latest ??= this.list()[0]?.time ?? 0
    return Math.abs(now - this.latest) >= BACKUP_EVERY_MS
  }

  async take(campaign: Campaign, occasion: Occasion, now: number): Promise<void> {
    this.latest = now
    const name = `${new Date(now).toISOString().replaceAll(':', '-')} ${occasion}.${EXTENSION}`
    await replaceFile(join(this.folder, name), encode(campaign))
    // What a restore or a reload replaced is in no later backup, so it is not thinned like the rest.
    const backups = this.list().filter(
      (backup) => !backup.occasion.startsWith('before-') || now - backup.time > REPLACED_KEPT_MS,
    )
    const surplus = expired(
      backups.map(({ time }) => time),
      now,
    )
    for (const { time, path } of backups) if (surplus.includes(time)) await rm(path, { force: true })
  }

  async moveTo(other: Backups): Promise<void> {
    if (!existsSync(this.folder) || other.folder === this.folder) return
    await cp(this.folder, other.folder, { recursive: true })
    await rm(this.folder, { recursive: true })
  }
}
