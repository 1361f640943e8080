import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { basename, dirname, join, parse, resolve } from 'node:path'
import { freeze } from 'immer'
import { Low } from 'lowdb'
import { fail, ok, type Failure, type Result } from '../../shared/result'
import type { Trouble } from '../../shared/views'
import type { Rules } from '../rules/engine/engine'
import { stateProblem } from '../rules/model/validation'
import { CampaignAdapter, Overtaken, Unloadable } from './adapter'
import { newCampaign, type Campaign } from './campaign'
import { wordDiskError } from './disk'
import { fingerprint, lock, type Unlock } from './lock'
import { Spare } from './spare'

export const EXTENSION = 'spellwarden'

export const campaignName = (path: string): string => parse(path).name

/** Follows links, for a file that may not exist yet. */
export function realPathOf(path: string): string {
  const whole = resolve(path)
  if (existsSync(whole)) return realpathSync.native(whole)
  return dirname(whole) === whole ? whole : join(realPathOf(dirname(whole)), basename(whole))
}

/** What a process killed in mid-save leaves behind. Only the lock's holder may clear it. */
function clearLeftovers(path: string): void {
  const prefix = `${basename(path)}.tmp-`
  try {
    for (const name of readdirSync(dirname(path)))
      if (name.startsWith(prefix) && /^\d{10}[\da-f]{6}$/.test(name.slice(prefix.length)))
        rmSync(join(dirname(path), name))
  } catch {
    // A read-only folder keeps its leftovers, which harm nothing.
  }
}

interface Opening {
  /** Written to the path, in place of reading it. */
  content?: Campaign
  /** A folder in which the next save can be begun ahead of time. */
  spares?: string
}

/** One open campaign: its lock, its lowdb database, and the promise that `saved` is what the disk holds. */
export class CampaignFile {
  saved: Campaign

  private constructor(
    readonly path: string,
    private readonly rules: Rules,
    private readonly db: Low<Campaign>,
    private readonly adapter: CampaignAdapter,
    private readonly unlock: Unlock,
    private readonly spare?: Spare,
  ) {
    this.saved = db.data
  }

  static async open(path: string, rules: Rules, { content, spares }: Opening = {}): Promise<Result<CampaignFile>> {
    const name = `“${basename(path)}”`
    let unlock: Unlock | undefined
    try {
      const real = realPathOf(path)
      unlock = await lock(real)
      if (!unlock) return fail(`${name} is open in another Spellwarden. Close it there first, then open it again.`)
      // On Windows a moved file keeps its old folder's permissions.
      const spare =
        spares && process.platform !== 'win32' ? new Spare(join(spares, fingerprint(real)), real) : undefined
      const adapter = new CampaignAdapter(real, rules.games, spare)
      const db = new Low(adapter, content ?? newCampaign(rules.newState()))
      const problem = content && stateProblem(rules.games, content.state)
      if (problem) throw new Unloadable(`would not be valid (${problem})`)
      if (content) mkdirSync(dirname(real), { recursive: true })
      await (content ? db.write() : db.read())
      freeze(db.data.state, true)
      clearLeftovers(real)
      return ok(new CampaignFile(real, rules, db, adapter, unlock, spare))
    } catch (error) {
      await unlock?.()
      if (error instanceof Unloadable) return fail(`${name} ${error.message}. It has been left untouched.`)
      return fail(`${name} could not be ${content ? 'written' : 'opened'}: ${wordDiskError(error)}.`)
    }
  }

  async close(): Promise<void> {
    await this.spare?.close()
    await this.unlock()
  }

  isAsLastSeen(): boolean {
    try {
      this.adapter.checkUntouched()
      return true
    } catch {
      return false
    }
  }

  /** Lets the next save make the file anew, if it is gone. */
  forgetIfGone(): void {
    if (!existsSync(this.path)) this.adapter.forget()
  }

  /** Saves the next campaign. If that fails, the file and `saved` both stay as they were. */
  async save(next: Campaign): Promise<Result | (Failure & { remedies: Trouble['remedies'] })> {
    const problem = stateProblem(this.rules.games, next.state, this.saved.state)
    if (problem) return fail(`That would leave the campaign invalid, so nothing has changed (${problem}).`)
    try {
      this.db.data = next
      await this.db.write()
      this.saved = next
      return ok(null)
    } catch (error) {
      this.db.data = this.saved
      const advice = 'Reload it to take that version, or save a copy to keep yours.'
      if (error instanceof Overtaken)
        return {
          ...fail(`Not saved: the campaign file was changed by another program, such as a sync client. ${advice}`),
          remedies: ['reload', 'moveToCopy'],
        }
      return {
        ...fail(
          `Not saved: ${wordDiskError(error)}. Nothing has changed. Put that right and try again, or save a copy elsewhere.`,
        ),
        remedies: ['moveToCopy'],
      }
    }
  }
}
