import { basename, parse } from 'node:path'
import { freeze } from 'immer'
import { Low } from 'lowdb'
import { fail, ok, type Failure, type Result } from '../../shared/result'
import type { Trouble } from '../../shared/views'
import type { Rules } from '../rules/engine/run'
import { stateProblem } from '../rules/model/validation'
import { CampaignAdapter, Overtaken, Unloadable } from './adapter'
import { Backups } from './backups'
import { newCampaign, type Campaign } from './campaign'
import { clearLeftovers, realPathOf } from './disk'
import { wordDiskError } from './disk-errors'
import type { Snapshot } from './format'
import { newIdentity, type Identity } from './identity'
import { lock, type Unlock } from './lock'
import { recognise, type Rollback } from './recognition'

export const EXTENSION = 'spellwarden'

export const campaignName = (path: string): string => parse(path).name

function troubleFrom(error: unknown): Trouble {
  if (error instanceof Overtaken)
    return {
      message:
        'the campaign file was changed by another program, such as a sync client. Reload it to see that version, with yours kept as a backup, or save a copy to carry on with yours.',
      remedies: ['reload', 'moveToCopy'],
    }
  return {
    message: `${wordDiskError(error)}. Nothing has changed. Put that right and try again, or save a copy elsewhere.`,
    remedies: ['moveToCopy'],
  }
}

/** A campaign to write where there is no file yet. */
export interface NewFile {
  campaign: Campaign
  identity?: Identity
  mode?: number
}

/** One open campaign: its lock, its lowdb database, and the promise that `saved` is what the disk holds. */
export class CampaignFile {
  rollback?: Rollback
  private snapshot: Snapshot
  private readonly adapter: CampaignAdapter
  private readonly db: Low<Snapshot>

  private constructor(
    readonly path: string,
    private readonly rules: Rules,
    private readonly backupsRoot: string,
    readonly close: Unlock,
    newFile?: NewFile,
  ) {
    const { campaign = newCampaign(rules.newState()), identity = newIdentity(), mode } = newFile ?? {}
    this.snapshot = { ...identity, campaign }
    this.adapter = new CampaignAdapter(path, rules.games, mode)
    this.db = new Low(this.adapter, this.snapshot)
  }

  static async open(path: string, rules: Rules, backupsRoot: string, newFile?: NewFile): Promise<Result<CampaignFile>> {
    const name = `“${basename(path)}”`
    let unlock: Unlock | undefined
    try {
      const real = realPathOf(path)
      unlock = await lock(real)
      if (!unlock) return fail(`${name} is open in another Spellwarden. Close it there first, then open it again.`)
      const file = new CampaignFile(real, rules, backupsRoot, unlock, newFile)
      await clearLeftovers(real)
      await (newFile ? file.create() : file.load())
      return ok(file)
    } catch (error) {
      await unlock?.()
      if (error instanceof Unloadable) return fail(`${name} ${error.message}. It has been left untouched.`)
      return fail(`${name} could not be ${newFile ? 'written' : 'opened'}: ${wordDiskError(error)}.`)
    }
  }

  private async create(): Promise<void> {
    const problem = stateProblem(this.rules.games, freeze(this.saved.state, true))
    if (problem) throw new Unloadable(`would not be valid (${problem})`)
    await this.db.write()
  }

  private async load(): Promise<void> {
    await this.db.read()
    const { campaign, migrated } = this.db.data
    const { id, revision, rollback } = await recognise(this.backupsRoot, this.path, this.db.data)
    this.snapshot = { id, revision, campaign }
    this.rollback = rollback
    if (!migrated) return
    await this.backups.take(this.bytes, 'before-upgrade').catch((error: unknown) => {
      throw new Unloadable(`needs upgrading, and could not be backed up first: ${wordDiskError(error)}`)
    })
    // If this fails, as on a read-only drive, the campaign can still be read, and the first command says why.
    if (!rollback) await this.save(campaign)
  }

  get saved(): Campaign {
    return this.snapshot.campaign
  }

  get id(): string {
    return this.snapshot.id
  }

  get revision(): number {
    return this.snapshot.revision
  }

  get bytes(): Buffer {
    return this.adapter.bytes
  }

  get backups(): Backups {
    return new Backups(this.backupsRoot, this.id)
  }

  /** What would stop a save, if the file is no longer as last seen. The message follows a colon. */
  interference(): Trouble | undefined {
    try {
      this.adapter.checkUntouched()
      return undefined
    } catch (error) {
      return troubleFrom(error)
    }
  }

  forgetIfGone(): void {
    this.adapter.forgetIfGone()
  }

  /** Saves the next campaign. If that fails, the file and `saved` both stay as they were. */
  async save(next: Campaign): Promise<Result | (Failure & Pick<Trouble, 'remedies'>)> {
    const problem = stateProblem(this.rules.games, next.state, this.saved.state)
    if (problem) return fail(`That would leave the campaign invalid, so nothing has changed (${problem}).`)
    try {
      this.db.data = { id: this.id, revision: this.revision + 1, campaign: next }
      await this.db.write()
      this.snapshot = this.db.data
      this.rollback = undefined
      return ok(null)
    } catch (error) {
      const { message, remedies } = troubleFrom(error)
      return { ...fail(`Not saved: ${message}`), remedies }
    }
  }
}
