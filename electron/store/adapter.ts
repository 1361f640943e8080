import { readFileSync, statSync } from 'node:fs'
import type { Adapter } from 'lowdb'
import type { Game } from '../rules/core/game'
import type { Campaign } from './campaign'
import { replaceFile } from './disk'
import { decode, encode } from './format'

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
  ) {}

  async read(): Promise<Campaign> {
    const stamp = stampOf(this.path)
    const bytes = readFileSync(this.path)
    const campaign = decode(bytes, this.games)
    if (!campaign.ok) throw new Unloadable(campaign.error)
    this.seen = { stamp, chunks: [bytes] }
    return campaign.value
  }

  async write(campaign: Campaign): Promise<void> {
    const { seen, path } = this
    // A sync client that only touches the file, or puts the same bytes back, has changed nothing.
    if (seen && stampOf(path) !== seen.stamp && !readFileSync(path).equals(Buffer.concat(seen.chunks)))
      throw new Overtaken()
    const chunks = encode(campaign)
    await replaceFile(path, chunks)
    this.seen = { stamp: stampOf(path), chunks }
  }
}
