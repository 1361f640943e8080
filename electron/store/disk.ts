import { createHash, randomBytes } from 'node:crypto'
import { existsSync, realpathSync, renameSync, statSync, type BigIntStats } from 'node:fs'
import { mkdir, open, readdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { codeOf } from './disk-errors'

/** A virus scanner or a sync client may hold a file for a moment. These tries take two seconds. */
const RENAME_TRIES = 40
const RENAME_PAUSE_MS = 50
const HELD = ['EBUSY', 'EPERM', 'EACCES']

type Content = Buffer | string | (Buffer | string)[]

export const PRIVATE = 0o600

// A file-size limit must fail the write, so that the GM is told, and not end the process.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {})

export const fingerprint = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** Follows links, for a file that may not exist yet. */
export function realPathOf(path: string): string {
  const whole = resolve(path)
  if (existsSync(whole)) return realpathSync.native(whole)
  return dirname(whole) === whole ? whole : join(realPathOf(dirname(whole)), basename(whole))
}

/** The permissions for a copy of a file. If the file is gone, it may have been private. */
export const modeForCopyOf = (path: string): number => (existsSync(path) ? statSync(path).mode | PRIVATE : PRIVATE)

/** Of a fixed length, so that any name that fits in a folder can also be saved. */
const temporaryPrefix = (path: string) => `.spellwarden-${fingerprint(basename(path))}-`

/** Removes what a process killed while replacing this file left behind. */
export async function clearLeftovers(path: string): Promise<void> {
  const folder = dirname(path)
  const prefix = temporaryPrefix(path)
  try {
    for (const name of await readdir(folder)) if (name.startsWith(prefix)) await rm(join(folder, name))
  } catch {
    // A read-only folder keeps its leftovers, which harm nothing.
  }
}

/** A rename is only safe from a power cut once its folder is synced. */
export async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  } catch {
    // Windows and some shares cannot sync a folder. The file itself is synced and in place.
  }
}

async function writeSynced(path: string, content: Content, access: { mode?: number; uid?: number; gid?: number }) {
  const { mode, uid = -1, gid = -1 } = access
  const handle = await open(path, 'wx', mode)
  try {
    // Not every drive has owners and permissions.
    if (mode) await Promise.allSettled([handle.chown(uid, gid), handle.chmod(mode)])
    await writeFile(handle, content)
    await handle.sync()
    return await handle.stat({ bigint: true })
  } finally {
    await handle.close()
  }
}

async function renameChecked(from: string, to: string, check: () => void): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      // Nothing is awaited between these two, which leaves another writer the least room.
      check()
      return renameSync(from, to)
    } catch (error) {
      if (tries === RENAME_TRIES || !HELD.includes(codeOf(error))) throw error
    }
    await setTimeout(RENAME_PAUSE_MS)
  }
}

interface Replacing {
  /** The permissions of a new file. One that is replaced keeps its own. */
  mode?: number
  /** Throws if the file must not be replaced after all. */
  check?: () => void
}

/** Replaces a file whole or not at all, and returns once it is on the disk. */
export async function replaceFile(
  path: string,
  content: Content,
  { mode, check = () => {} }: Replacing = {},
): Promise<BigIntStats> {
  const target = realPathOf(path)
  const folder = dirname(target)
  if (!existsSync(folder)) {
    check()
    await mkdir(folder, { recursive: true })
  }
  const temporary = join(folder, `${temporaryPrefix(target)}${randomBytes(4).toString('hex')}.tmp`)
  try {
    const written = await writeSynced(temporary, content, statSync(target, { throwIfNoEntry: false }) ?? { mode })
    await renameChecked(temporary, target, check)
    await syncFolder(folder)
    return written
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {})
    throw error
  }
}
