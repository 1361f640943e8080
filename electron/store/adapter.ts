import { existsSync, readFileSync, statSync, type BigIntStats } from 'node:fs'
import type { Adapter } from 'lowdb'
import type { Game } from '../rules/model/game'
import { fingerprint, replaceFile } from './disk'
import { decode, encode, type Snapshot } from './format'
import { patiently } from './patience'

/** The file is not a campaign that this version can hold. */
export class Unloadable extends Error {}

/** Someone else has written the file since it was last read or saved here. */
export class Overtaken extends Error {
  override message = 'another program has written a file there'
}

const stampOf = ({ ino, size, mtimeNs }: BigIntStats) => `${ino} ${size} ${mtimeNs}`

/** lowdb's own adapter never syncs, takes `null` for an empty file, and overwrites whatever it finds. */
export class CampaignAdapter implements Adapter<Snapshot> {
  /** The file as last read or written. */
  bytes: Buffer = Buffer.alloc(0)
  /** Unset while there should be no file. */
  private stamp?: string

  constructor(
    private readonly path: string,
    private readonly games: readonly Game[],
    private readonly mode?: number,
  ) {}

  async read(): Promise<Snapshot> {
    this.stamp = stampOf(statSync(this.path, { bigint: true }))
    this.bytes = await patiently(() => readFileSync(this.path))
    // Format 1 filed backups under the path's fingerprint. With that as its id, an upgraded campaign keeps them.
    const snapshot = decode(this.bytes, this.games, fingerprint(this.path))
    if (!snapshot.ok) throw new Unloadable(snapshot.error)
    return snapshot.value
  }

  /** Lets the next write make the file anew, if it is gone. */
  forgetIfGone(): void {
    if (!existsSync(this.path)) this.stamp = undefined
  }

  checkUntouched(): void {
    if (!this.stamp && !existsSync(this.path)) return
    if (stampOf(statSync(this.path, { bigint: true })) === this.stamp) return
    // A sync client that only touches the file, or puts the same bytes back, has changed nothing.
    if (!this.stamp || !readFileSync(this.path).equals(this.bytes)) throw new Overtaken()
  }

  async write(snapshot: Snapshot): Promise<void> {
    const bytes = encode(snapshot, this.games)
    this.stamp = stampOf(await replaceFile(this.path, bytes, { mode: this.mode, check: () => this.checkUntouched() }))
    this.bytes = bytes
  }
}
