import { z } from 'zod'
import { spellSchema, tableSchema } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import { carriedGameSchema } from '../../../rules/model/carried-games'

export const FILE_VERSION = 1

/** Ids are left out, because each campaign gives its own. */
export const packSchema = z.object({
  spellwarden: z.literal('pack'),
  version: z.literal(FILE_VERSION),
  games: z.array(carriedGameSchema).max(LIMITS.games).default([]),
  spells: z.array(spellSchema.omit({ id: true })),
  tables: z.array(tableSchema.omit({ id: true })),
})

export type Pack = z.infer<typeof packSchema>
