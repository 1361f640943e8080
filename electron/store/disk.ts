import { createHash, randomBytes } from 'node:crypto'
import { existsSync, realpathSync, renameSync, statSync, type BigIntStats } from 'node:fs'
import { mkdir, open, readdir, rm, writeFile } from 'node:fs/promises'
import { constants } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { patiently } from './patience'

type Content = Buffer | string | (Buffer | string)[]

export const PRIVATE = 0o600

// A file-size limit must fail the write, so that the GM is told, and not end the process.
if ('SIGXFSZ' in constants.signals) process.on('SIGXFSZ', () => {})

export const fingerprint = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** The system's own answer also settles letter case, but RAM disks and some other virtual drives cannot give one. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return realpathSync(path)
  }
}

/** Follows links, for a file that may not exist yet. */
export function realPathOf(path: string): string {
  const whole = resolve(path)
  if (existsSync(whole)) return followLinks(whole)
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
  // Windows refuses to make a drive's root, even though it is there.
  if (!existsSync(folder)) {
    check()
    await mkdir(folder, { recursive: true })
  }
  const temporary = join(folder, `${temporaryPrefix(target)}${randomBytes(4).toString('hex')}.tmp`)
  try {
    const written = await writeSynced(temporary, content, statSync(target, { throwIfNoEntry: false }) ?? { mode })
    await patiently(() => {
      // Nothing is awaited between these two, which leaves another writer the least room.
      check()
      renameSync(temporary, target)
    })
    await syncFolder(folder)
    return written
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {})
    throw error
  }
}
