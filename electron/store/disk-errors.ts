import { messageOf } from '../../shared/result'
import { systemFor } from '../../shared/systems'

const HELD = 'another program, such as a sync client or a virus scanner, has the file open'

const CAUSES: [codes: string[], words: string][] = [
  [['ENOSPC', 'EDQUOT', 'EFBIG'], 'the disk is full'],
  [['EACCES', 'EPERM', 'EROFS'], 'the folder or file is read-only, or closed to this user'],
  [
    ['ENOENT', 'ENOTDIR', 'ENODEV', 'ENXIO', 'EIO', 'ESTALE'],
    'the file has been moved or deleted, or its drive is gone',
  ],
  [['EISDIR'], 'it is a folder'],

  [['ENAMETOOLONG'], 'the name is too long for this drive'],
]

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? ''

/** The cause in a GM's words, to follow a colon. */
export function wordDiskError(error: unknown, { held } = systemFor(process.platform)): string {
  const code = codeOf(error)
  if (!code) return messageOf(error)
  const causes = [held.codes.includes(code) && HELD, CAUSES.find(([codes]) => codes.includes(code))?.[1]]
  return causes.filter(Boolean).join(', or ') || `the system refused, with the code ${code}`
}
