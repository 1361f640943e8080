import { listOf } from '../../shared/text'
import type { Trouble } from '../../shared/views'
import { BLOCK_ENTRIES, type Block } from '../store/block'
import { wordDiskError } from '../store/disk-errors'
import type { Rollback } from '../store/recognition'

export function rolledBack({ newer }: Rollback): Trouble {
  const what = 'This file is older than the one last saved on this computer: an old copy may have been put over it.'
  if (!newer) return { message: `${what} No backup here is newer.`, remedies: ['keepOlder'] }
  return {
    message: `${what} A backup here is newer. Whichever you choose, the other is kept in Backups.`,
    remedies: ['restoreNewer', 'keepOlder'],
  }
}

export function damagedLog(blocks: Block[]): Trouble {
  const ranges = listOf(blocks.map(({ first }) => `${first + 1} to ${first + BLOCK_ENTRIES}`))
  return {
    message: `The campaign file is damaged among log entries ${ranges}. That part is kept as it is, and play can go on. A backup may still hold it.`,
    remedies: [],
  }
}

export const failedBackup = (error: unknown): Trouble => ({
  message: `The campaign is saved, but its backup failed: ${wordDiskError(error)}.`,
  remedies: [],
})
