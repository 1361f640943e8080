import * as fs from 'node:fs'
import { mkdir, open, rm, type FileHandle } from 'node:fs/promises'
import { dirname } from 'node:path'
import { syncFolder } from './disk'

/** Long enough for the screen to have drawn the last save. */
const PAUSE_MS = 40

const sizeOf = (chunks: Buffer[]) => chunks.reduce((size, { length }) => size + length, 0)

interface Started {
  handle: FileHandle
  chunks: Buffer[]
}

/**
 * The next version of a campaign, begun ahead of time. Between commands the old part of the log is written to a spare
 * file and synced. A save then adds only the rest and renames it over the campaign, which is still replaced whole.
 * It is kept away from the campaign's folder, so no sync client sees it, and serves only where both share a disk.
 */
export class Spare {
  private timer?: NodeJS.Timeout
  private started?: Promise<Started | undefined>
  /** Held open so that freeing a large replaced file happens after a save, not inside its rename. */
  private installed?: FileHandle

  constructor(
    private readonly path: string,
    private readonly target: string,
  ) {}

  private async start(chunks: Buffer[]): Promise<Started | undefined> {
    let handle: FileHandle | undefined
    try {
      await mkdir(dirname(this.path), { recursive: true })
      await rm(this.path, { force: true })
      handle = await open(this.path, 'wx', 0o600)
      const [ours, theirs] = [await handle.stat(), fs.statSync(this.target)]
      const alike = ours.dev === theirs.dev && ours.uid === theirs.uid && ours.gid === theirs.gid
      if (alike && (await handle.writev(chunks)).bytesWritten === sizeOf(chunks)) {
        await handle.sync()
        return { handle, chunks }
      }
    } catch {
      // The ordinary save will meet the same trouble, and report it.
    }
    await this.drop(handle)
    return undefined
  }

  private async drop(handle: FileHandle | undefined): Promise<void> {
    await Promise.allSettled([handle?.close(), rm(this.path, { force: true })])
  }

  private async take(): Promise<Started | undefined> {
    const { started } = this
    clearTimeout(this.timer)
    this.started = undefined
    return started
  }

  prepare(chunks: Buffer[], pause = PAUSE_MS): void {
    this.timer = setTimeout(() => (this.started = this.start(chunks)), pause).unref()
  }

  /** Makes the campaign hold these chunks. If it returns false, it has not touched the campaign. */
  async finish(chunks: Buffer[], check: () => void): Promise<boolean> {
    const spare = await this.take()
    if (!spare) return false
    const { fd } = spare.handle
    const differs = spare.chunks.findIndex((chunk, index) => chunk !== chunks[index])
    const kept = differs < 0 ? spare.chunks.length : differs
    const [offset, rest] = [sizeOf(chunks.slice(0, kept)), chunks.slice(kept)]
    try {
      if (differs >= 0) fs.ftruncateSync(fd, offset)
      if (fs.writevSync(fd, rest, offset) !== sizeOf(rest)) throw new Error('The write fell short.')
      fs.fchmodSync(fd, fs.statSync(this.target).mode)
      fs.fsyncSync(fd)
      check()
      fs.renameSync(this.path, this.target)
    } catch {
      await this.drop(spare.handle)
      return false
    }
    syncFolder(dirname(this.target))
    const replaced = this.installed
    this.installed = spare.handle
    setTimeout(() => void replaced?.close().catch(() => {}), PAUSE_MS)
    return true
  }

  async close(): Promise<void> {
    await this.drop((await this.take())?.handle)
    await this.installed?.close()
    this.installed = undefined
  }
}
