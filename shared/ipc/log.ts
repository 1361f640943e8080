import { z } from 'zod'
import type { Option, Value } from '../fields'
import { entryKindSchema } from '../log'
import type { Result } from '../result'
import { idSchema, nameSchema, textSchema, valueSchema } from '../schemas'
import type { EntryView } from '../views'
import { channel } from './channel'

const place = z.int().min(0)

const filterSchema = z.strictObject({
  text: textSchema,
  session: z.int().nullable(),
  who: textSchema.nullable(),
  spell: textSchema.nullable(),
  kind: entryKindSchema.nullable(),
})

export type LogFilter = z.infer<typeof filterSchema>

export interface LogFacets {
  sessions: { number: number; name: string; date: string }[]
  characters: Option[]
  spells: Option[]
}

export interface Correction {
  changes: { who: string; key: string; label: string; now: Value; to: Value }[]
  /** What else can be taken back: an effect that it started or altered, or a character that it added. */
  reversals: Option[]
  /** What a correction leaves as it is. */
  kept: string[]
}

export interface CasterStatistics {
  name: string
  casts: number
  tones: Record<'great' | 'good' | 'bad' | 'dire', number>
  mishaps: number
  /** Casts that the dice made, and how many the odds promised. */
  succeeded: number
  expected: number
}

export interface Statistics {
  casters: CasterStatistics[]
  mishaps: { name: string; count: number }[]
  /** How often each face of each kind of die came up. */
  dice: { sides: number; counts: number[] }[]
}

export interface Recap {
  name: string
  date: string
  /** The game time that it covered. */
  span: string
  summary: string
  casters: string[]
  moments: string[]
}

export const logChannels = {
  'log:facets': channel(z.null()).replies<LogFacets>(),
  /** A page of the entries that match, newest first, and how many match in all. */
  'log:page': channel(z.strictObject({ filter: filterSchema, from: place, count: place.max(500) })).replies<{
    total: number
    entries: EntryView[]
  }>(),
  'log:edit': channel(
    z.strictObject({ n: place, text: textSchema.optional(), secret: z.boolean().optional() }),
  ).replies<Result>(),
  'log:correction': channel(place).replies<Correction | null>(),
  'log:correct': channel(
    z.strictObject({
      n: place,
      changes: z.array(z.strictObject({ who: idSchema, key: nameSchema, to: valueSchema })),
      reversals: z.array(idSchema),
    }),
  ).replies<Result>(),
  'log:statistics': channel(z.int().nullable()).replies<Statistics>(),
  'log:recap': channel(z.int()).replies<Recap | null>(),
}
