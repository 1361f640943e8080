import { z } from 'zod'
import type { Field, Option, Values } from '../fields'
import type { Result } from '../result'
import { idSchema, valuesSchema } from '../schemas'
import { channel } from './channel'

const listKindSchema = z.enum(['spells', 'table', 'none'])

/** `edits` replaces only what is still as it was shipped. */
const duplicatesSchema = z.enum(['skip', 'edits', 'replace', 'keep'])

const listChoicesSchema = z.strictObject({
  kind: listKindSchema.optional(),
  name: z.string().optional(),
  dice: z.string().optional(),
  /** The slot in its game's rules that a table is put into, or `''` for none. */
  slot: z.string().optional(),
})

/** What the GM does by hand to one spell or row, which `key` names. */
const correctionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('retype'), key: z.string(), words: z.record(z.string(), z.string()) }),
  /** Its text becomes `kept`, and `cut` becomes the record after it. */
  z.strictObject({ kind: z.literal('split'), key: z.string(), kept: z.string(), cut: z.string() }),
  /** It is no record, but the rest of the one above. */
  z.strictObject({ kind: z.literal('join'), key: z.string() }),
])

/** What the GM has chosen in place of a guess. Whatever is left out stays guessed. */
const choicesSchema = z.strictObject({
  game: idSchema.optional(),
  /** For each column of the spells, the key of the field that it fills, or `''` for none. */
  columns: z.array(z.string()).max(500).optional(),
  /** Values for the fields that a spell leaves empty. */
  defaults: valuesSchema.optional(),
  duplicates: duplicatesSchema.optional(),
  /** Whether guesses are taken, where `ticks` does not say. */
  guesses: z.boolean().optional(),
  /** By each list's id. */
  lists: z.record(z.string(), listChoicesSchema).optional(),
  /** By the key of a record or of a guess. */
  ticks: z.record(z.string(), z.boolean()).optional(),
  /** In the order made. */
  corrections: z.array(correctionSchema).optional(),
  /** Which records the preview shows. It has no bearing on what is imported. */
  view: z.strictObject({ list: z.string(), page: z.int().min(0), onlyMarked: z.boolean() }).optional(),
})

export type ListKind = z.infer<typeof listKindSchema>
export type ListChoices = z.infer<typeof listChoicesSchema>
export type Correction = z.infer<typeof correctionSchema>
export type ImportChoices = z.infer<typeof choicesSchema>

/** One run of like records in the files. */
export interface PreviewList {
  id: string
  kind: ListKind | 'games'
  name: string
  /** Where it starts: `line 7`. */
  where: string
  /** `12 spells` or `20 rows`. */
  size: string
  /** A pack's and a character's lists are what they are. */
  isFixed: boolean
  table?: { dice: string; slot: string; slots: Option[] }
  notes: string[]
  /** Why it will not be imported. */
  problem?: string
}

/** A spell or a row, as it will be in the library. */
export interface PreviewItem {
  key: string
  /** `null` where it cannot be left out. */
  ticked: boolean | null
  /** Its level or its rolls. */
  lead: string
  name: string
  /** What the file says outright that it does: `30 ft`, `Lasts 1 hour`. */
  facts: string[]
  text: string
  /** `taken` is `null` for one that only tells how something was read. */
  guesses: { key: string; text: string; taken: boolean | null }[]
  /** What it does to a namesake in the library. */
  badge?: string
  /** Why it will not be imported. */
  problem?: string
  /** What the GM can retype, in its file's words. A pack's records have none. */
  fields?: { key: string; label: string; words: string }[]
  isCorrected?: boolean
  /** The record above it in its list, which may not be in sight. */
  above?: { key: string; name: string }
}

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
  duplicates: { count: number; choice: z.infer<typeof duplicatesSchema> }
  /** How many guesses can be declined. */
  guessCount: number
  lists: PreviewList[]
  /** One page of one list. `marked` counts the list's records that have a guess, a problem or a correction. */
  shown: { list: string; page: number; pages: number; onlyMarked: boolean; marked: number; items: PreviewItem[] }
  /** `where` is `line 7`, with the file's name when there are several. */
  skipped: { where: string; reason: string }[]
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
