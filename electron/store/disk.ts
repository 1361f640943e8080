import { closeSync, fsyncSync, openSync } from 'node:fs'
import { dirname } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { messageOf } from '../../shared/result'

/** Long enough for a virus scanner to let go of a file, and short enough for a refusal to come promptly. */
const RETRY_MS = process.platform === 'win32' ? 2000 : 100

// atomically would end the process on a file-size limit. Left alone, the write fails and the GM is told.
if (process.platform !== 'win32') process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {})

/** A rename is only safe from a power cut once its folder is synced. Windows and some shares cannot, and need not. */
export function syncFolder(folder: string): void {
  let descriptor: number | undefined
  try {
    fsyncSync((descriptor = openSync(folder, 'r')))
  } catch {
    // The file itself is synced and in place.
  }
  if (descriptor !== undefined) closeSync(descriptor)
}

/** Replaces a file whole or not at all, and returns once it is on the disk. */
export async function replaceFile(path: string, chunks: Iterable<Buffer | string>): Promise<void> {
  // Given a string or a Buffer, atomically ignores a short write, and on a full disk installs a truncated file.
  await writeFile(path, Readable.from(chunks), { timeout: RETRY_MS })
  syncFolder(dirname(path))
}

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? ''

/** The cause in a GM's words, to follow a colon. */
export function wordDiskError(error: unknown): string {
  const code = codeOf(error)
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'the disk is full'
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) return 'the folder or file is read-only, or closed to this user'
  if (['ENOENT', 'ENOTDIR', 'ENODEV', 'ENXIO', 'EIO', 'ESTALE'].includes(code))
    return 'the file has been moved or deleted, or its drive is gone'
  if (code === 'EISDIR') return 'it is a folder'
  return code === 'EBUSY' ? 'another program has the file open' : messageOf(error)
}
