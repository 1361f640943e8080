import { z } from 'zod'
import type { Option, Value } from '../fields'
import { billingSchema, entryKindSchema, type Billing } from '../log'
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
  mark: z.enum(['secret', 'starred', 'dropped']).nullish(),
})

export type LogFilter = z.infer<typeof filterSchema>

export interface LogFacets {
  sessions: { number: number; name: string; date: string }[]
  characters: Option[]
  spells: Option[]
}

/** An entry on the log screen. */
export interface LogRow extends EntryView {
  billing?: Billing
  /** The players are not shown it, whether it is marked secret or tells of something hidden since. */
  withheld: boolean
  day: string
  /** Its time of day, or in a fight its round. */
  when: string
  /** The day or the fight that it is the newest row of. */
  group?: { title: string; detail: string }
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
  paragraphs: string[]
  /** The paragraphs are the GM's own. */
  edited: boolean
  /** How many moments there was no room for. */
  omitted: number
  /** How many spells were cast and worked, in all and by each caster. */
  summary: string
  casters: string[]
  /** The deaths, mishaps and remarkable rolls among its sentences. */
  moments: string[]
}

/** The players' recap of a session, for the GM to read and edit. */
export interface RecapView extends Recap {
  session: number
}

/** The lines of the players' story that the GM can star or drop. */
export interface RecapSources {
  lines: { n: number; text: string; billing?: Billing }[]
  /** How many more there are than are listed. */
  more: number
}

export const logChannels = {
  'log:facets': channel(z.null()).replies<LogFacets>(),
  /** A page of the entries that match, newest first, and how many match in all. */
  'log:page': channel(z.strictObject({ filter: filterSchema, from: place, count: place.max(500) })).replies<{
    total: number
    entries: LogRow[]
  }>(),
  'log:edit': channel(
    z.strictObject({
      n: place,
      text: textSchema.optional(),
      secret: z.boolean().optional(),
      billing: billingSchema.nullish(),
    }),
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
  'log:recap': channel(z.int()).replies<RecapView | null>(),
  'log:recapSources': channel(z.int()).replies<RecapSources>(),
  /** `null` goes back to the recap that the log gives. */
  'log:editRecap': channel(z.strictObject({ session: z.int().min(1), text: textSchema.nullable() })).replies<Result>(),
}
