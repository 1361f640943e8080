import { readFileSync, statSync } from 'node:fs'
import type { Adapter } from 'lowdb'
import type { Game } from '../rules/model/game'
import type { Campaign } from './campaign'
import { replaceFile } from './disk'
import { decode, encode, settledPart } from './format'
import type { Spare } from './spare'

const AFTER_LAUNCH_MS = 1000

/** The file is not a campaign that this version can hold. */
export class Unloadable extends Error {}

/** Someone else has written the file since it was last read or saved here. */
export class Overtaken extends Error {}

function stampOf(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true })
  return `${ino} ${size} ${mtimeNs}`
}

/** lowdb's own adapter never syncs, takes `null` for an empty file, and overwrites whatever it finds. */
export class CampaignAdapter implements Adapter<Campaign> {
  private seen?: { stamp: string; chunks: Buffer[] }

  constructor(
    private readonly path: string,
    private readonly games: readonly Game[],
    private readonly spare?: Spare,
  ) {}

  async read(): Promise<Campaign> {
    const stamp = stampOf(this.path)
    const bytes = readFileSync(this.path)
    const campaign = decode(bytes, this.games)
    if (!campaign.ok) throw new Unloadable(campaign.error)
    this.seen = { stamp, chunks: [bytes] }
    this.spare?.prepare(settledPart(campaign.value), AFTER_LAUNCH_MS)
    return campaign.value
  }

  /** The file is gone, and the next write is to make it anew. */
  forget(): void {
    this.seen = undefined
  }

  checkUntouched(): void {
    const { seen, path } = this
    // A sync client that only touches the file, or puts the same bytes back, has changed nothing.
    if (seen && stampOf(path) !== seen.stamp && !readFileSync(path).equals(Buffer.concat(seen.chunks)))
      throw new Overtaken()
  }

  async write(campaign: Campaign): Promise<void> {
    const chunks = encode(campaign)
    if (!(await this.spare?.finish(chunks, () => this.checkUntouched()))) {
      this.checkUntouched()
      await replaceFile(this.path, chunks)
    }
    this.seen = { stamp: stampOf(this.path), chunks }
    this.spare?.prepare(settledPart(campaign))
  }
}
