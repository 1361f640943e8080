import { z } from 'zod'
import type { Field, Values } from '../fields'
import { rowSchema, spellSchema, tableSchema, type Spell, type Table } from '../library'
import { LIMITS } from '../limits'
import type { Result } from '../result'
import { idSchema, textSchema } from '../schemas'
import { channel } from './channel'

/** An editor's work in progress: the right shape, though perhaps not yet valid. */
const unfinished = { id: idSchema.optional(), name: textSchema }
const spellDraftSchema = spellSchema.extend(unfinished)
const tableDraftSchema = tableSchema.extend({
  ...unfinished,
  rows: z.array(rowSchema.extend({ name: textSchema })).max(LIMITS.importRows),
})

export type TableDraft = z.infer<typeof tableDraftSchema>

export interface LibraryItem {
  id: string
  kind: 'spell' | 'table'
  game: string
  name: string
  detail: string
}

export type LibraryEntry = ({ spell: Spell } | { table: Table }) & {
  origin: string
  /** Who knows the spell, or which rules consult the table. */
  usedBy: string[]
  studiedBy: string[]
  /** The tables that send a roll on to it. */
  linkedFrom: string[]
}

export interface TableCheck {
  problem: string | null
  /** Each row's chance, or `null` when the dice cannot be counted. */
  chances: number[] | null
  /** Some rows lie above the dice, where only a modifier reaches. */
  passesDice: boolean
  gaps: string[]
  overlaps: string[]
}

export interface RuleGroup {
  title: string
  hue: number | null
  /** Its fields depend on one another, and are saved together. */
  isCalendar: boolean
  fields: Field[]
  values: Values
}

export const libraryChannels = {
  'library:list': channel(
    z.strictObject({ text: textSchema, games: z.array(idSchema), kind: z.enum(['spell', 'table']) }),
  ).replies<LibraryItem[]>(),
  'library:get': channel(idSchema).replies<LibraryEntry | null>(),
  /** Both give back the saved id. */
  'library:saveSpell': channel(spellDraftSchema).replies<Result<string>>(),
  'library:saveTable': channel(tableDraftSchema).replies<Result<string>>(),
  'library:duplicate': channel(idSchema).replies<Result<string>>(),
  'library:delete': channel(idSchema).replies<Result>(),
  'library:checkTable': channel(tableDraftSchema).replies<TableCheck>(),
  'library:testRoll': channel(tableDraftSchema).replies<{ total: number; rows: number[] } | null>(),
  'library:export': channel(
    z.union([
      z.strictObject({ as: z.literal('pack'), game: idSchema.nullable() }),
      z.strictObject({ as: z.enum(['markdown', 'foundry', 'character']), id: idSchema }),
    ]),
  ).replies<Result<string | null>>(),
  'library:rules': channel(z.null()).replies<RuleGroup[]>(),
}
