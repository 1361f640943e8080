import { readdirSync } from 'node:fs'
import { chmod, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { fingerprint, PRIVATE, replaceFile } from './disk'
import { readJson } from './json'
import { expired } from './retention'

const REPLACED_KEPT_MS = 90 * 86_400_000

export type Occasion =
  'session-start' | 'session-end' | 'play' | 'closing' | `before-${'restore' | 'reload' | 'rollback' | 'upgrade'}`

export interface Backup {
  name: string
  path: string
  time: number
  occasion: string
}

const lastSeenSchema = z.object({ path: z.string(), revision: z.int(), time: z.number() })

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z) ([a-z-]+)\.spellwarden$/

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** What was replaced is in no later backup, so it is not thinned like the rest. */
function mayBeThinned({ occasion, time }: Backup, now: number): boolean {
  if (occasion === 'before-upgrade') return false
  return !occasion.startsWith('before-') || now - time > REPLACED_KEPT_MS
}

/** One campaign's backups. They are kept apart from it, so that they outlive its drive and stay out of synced folders. */
export class Backups {
  private readonly folder: string

  constructor(
    root: string,
    readonly id: string,
  ) {
    this.folder = join(root, id)
  }

  /** Those of the campaign last seen at a path, for when its file cannot say which it is. */
  static lastSeenAt(root: string, path: string): Backups | undefined {
    const here = namesIn(root).flatMap((id) => {
      const backups = new Backups(root, id)
      const seen = backups.lastSeen()
      // Format 1 kept no note, and named the folder after the path.
      const matches = seen ? seen.path === path : id === fingerprint(path)
      return matches ? [{ backups, time: seen?.time ?? 0 }] : []
    })
    return here.toSorted((a, b) => b.time - a.time)[0]?.backups
  }

  /** Where this computer last had the campaign, and at which revision. */
  lastSeen(): z.infer<typeof lastSeenSchema> | undefined {
    return lastSeenSchema.safeParse(readJson(join(this.folder, 'last-seen.json'))).data
  }

  async noteSeen(path: string, revision: number): Promise<void> {
    await replaceFile(join(this.folder, 'last-seen.json'), JSON.stringify({ path, revision, time: Date.now() }))
    // This also closes format 1's backups, which anyone could read. Not every drive has permissions.
    await chmod(this.folder, 0o700).catch(() => {})
  }

  /** Newest first. */
  list(): Backup[] {
    const backups = namesIn(this.folder).flatMap((name) => {
      const [, hour, minute, second, occasion] = NAME.exec(name) ?? []
      if (!occasion) return []
      return [{ name, path: join(this.folder, name), time: Date.parse(`${hour}:${minute}:${second}`), occasion }]
    })
    return backups.toSorted((a, b) => b.time - a.time)
  }

  /** Gives the new backup's name. */
  async take(bytes: Buffer, occasion: Occasion, now = Date.now()): Promise<string> {
    const name = `${new Date(now).toISOString().replaceAll(':', '-')} ${occasion}.spellwarden`
    await replaceFile(join(this.folder, name), bytes, { mode: PRIVATE })
    const backups = this.list().filter((backup) => mayBeThinned(backup, now))
    const times = backups.map(({ time }) => time)
    const surplus = expired(times, now)
    for (const { time, path } of backups) if (surplus.includes(time)) await rm(path, { force: true })
    return name
  }
}
