import { z } from 'zod'
import { EXPORT_FORMATS } from '../formats'
import type { Result } from '../result'
import { channel } from './channel'

const requestSchema = z.strictObject({
  format: z.enum(EXPORT_FORMATS.map(({ id }) => id)),
  /** The first and last session. `null` is the current one. */
  sessions: z.tuple([z.int().min(1), z.int().min(1)]).nullable(),
  edition: z.enum(['gm', 'players']),
  /** For Discord, the one message to copy, counted from 0. */
  part: z.int().min(0).optional(),
})

export type ExportRequest = z.infer<typeof requestSchema>

export interface ExportPreview {
  /** The start of the export: as text, or as the address of a page. */
  text: string
  page: string | null
  entries: number
  cut: boolean
  /** How many Discord messages it takes. */
  parts: number
}

export const exportChannels = {
  'export:preview': channel(requestSchema).replies<Result<ExportPreview>>(),
  /** Says where it went, or `null` if the GM closed the save dialog. */
  'export:save': channel(requestSchema).replies<Result<string | null>>(),
}
