import { z } from 'zod'
import type { Field, Option, Values } from '../fields'
import type { Result } from '../result'
import { idSchema, valuesSchema } from '../schemas'
import { channel } from './channel'

/** The GM's corrections to what was guessed. Whatever is left out stays guessed. */
const choicesSchema = z.strictObject({
  game: idSchema.optional(),
  /** For each column of a sheet, the key of the field that it fills, or `''` for none. */
  columns: z.array(z.string()).max(500).optional(),
  /** Values for the fields that a spell leaves empty. */
  defaults: valuesSchema.optional(),
  duplicates: z.enum(['skip', 'replace', 'keep']).optional(),
  /** Whether the timers and damage found in a row's wording are taken. */
  consequences: z.boolean().optional(),
})

export type ImportChoices = z.infer<typeof choicesSchema>

export interface ImportPreview {
  /** The file's name, `3 files` or `Pasted text`. */
  source: string
  /** What Import will do, as its button says it: `Import 33 spells`. */
  action: string
  /** How many things it would add or replace. At 0 there is nothing to import, and `notes` says why. */
  count: number
  /** `null` where the file itself says, as a pack or a character does. */
  game: string | null
  columns: { header: string; sample: string; field: string }[]
  columnOptions: Option[]
  /** The fields that some spell leaves empty, and what they will be given. */
  defaultFields: Field[]
  defaults: Values
  duplicates: { count: number; choice: NonNullable<ImportChoices['duplicates']> }
  consequences: { count: number; taken: boolean }
  /** The first 200 spells, or each table followed by its first rows. */
  items: { lead: string; name: string; detail: string; heading?: boolean; duplicate?: boolean }[]
  /** The first 200 of `skippedCount`. `where` is `line 7`, with the file's name when there are several. */
  skipped: { where: string; reason: string }[]
  skippedCount: number
  notes: string[]
}

/** `null` when the GM closed the file dialog. */
type Opened = Result<ImportPreview | null>

export const importChannels = {
  'import:choose': channel(z.null()).replies<Opened>(),
  'import:files': channel(
    z.array(z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) })),
  ).replies<Opened>(),
  'import:text': channel(z.string()).replies<Opened>(),
  'import:revise': channel(choicesSchema).replies<Opened>(),
  'import:confirm': channel(choicesSchema).replies<Result>(),
}
