import { z } from 'zod'
import type { Result } from '../result'
import { nameSchema } from '../schemas'
import { channel } from './channel'

export interface RecentCampaign {
  name: string
  path: string
}

export interface BackupInfo {
  name: string
  /** Real time, as ISO 8601. */
  date: string
  occasion: string
}

const path = z.string().max(4096)

export const campaignChannels = {
  /** `saveCopy` stays in this campaign; `moveToCopy` carries on in the copy. */
  'campaign:do': channel(
    z.enum([
      'new',
      'open',
      'sample',
      'saveCopy',
      'moveToCopy',
      'reload',
      'close',
      'restoreLatest',
      'restoreNewer',
      'keepOlder',
      'showFile',
    ]),
  ).replies<Result<string | null>>(),
  /** A recent campaign, or one dropped on the window. */
  'campaign:open': channel(path).replies<Result>(),
  'campaign:dropRecent': channel(path).replies<void>(),
  'campaign:rename': channel(nameSchema).replies<Result>(),
  'backup:list': channel(z.null()).replies<BackupInfo[]>(),
  /** What a backup holds, in a few lines. */
  'backup:describe': channel(path).replies<Result<string[]>>(),
  'backup:restore': channel(path).replies<Result>(),
}
