import { z } from 'zod'
import type { Option } from '../fields'
import { EXPORT_FORMATS } from '../formats'
import type { Result } from '../result'
import { idSchema } from '../schemas'
import { channel } from './channel'

const requestSchema = z.strictObject({
  format: z.enum(EXPORT_FORMATS.map(({ id }) => id)),
  /** The first and last session. `null` is the last one played. */
  sessions: z.tuple([z.int().min(1), z.int().min(1)]).nullable(),
  edition: z.enum(['gm', 'players']),
  /** For Discord, the one message to copy, counted from 0. */
  part: z.int().min(0).optional(),
  /** A story gives the dice and sums too. */
  dice: z.boolean().optional(),
  /** Markdown links its characters and spells. An Obsidian folder does unless told not to. */
  links: z.boolean().optional(),
  /** These two follow the computer's locale unless they are given. */
  paper: z.enum(['A4', 'Letter']).optional(),
  separator: z.enum([',', ';']).optional(),
  /** For a spellbook, one caster in place of them all. */
  who: idSchema.optional(),
})

export type ExportRequest = z.infer<typeof requestSchema>

export type Paper = NonNullable<ExportRequest['paper']>
export type Separator = NonNullable<ExportRequest['separator']>

/** What the dialog offers, and what an export takes where the GM chooses nothing. */
export interface ExportChoices {
  sessions: Option[]
  lastPlayed: number
  casters: Option[]
  paper: Paper
  separator: Separator
}

export interface ExportPreview {
  /** The start of the export: as text, or as the address of a page. */
  text: string
  page: string | null
  /** How many entries, or lines of a story, it holds. 0 where only its start has been read. */
  entries: number
  cut: boolean
  /** How many Discord messages it takes. */
  parts: number
}

export const exportChannels = {
  'export:choices': channel(requestSchema.shape.edition).replies<ExportChoices>(),
  'export:preview': channel(requestSchema).replies<Result<ExportPreview>>(),
  /** Says where it went, or `null` if the GM closed the save dialog. */
  'export:save': channel(requestSchema).replies<Result<string | null>>(),
}
