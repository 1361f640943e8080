import { z } from 'zod'
import { valueSchema } from './schemas'

const mark = z.literal(true).optional()

const common = {
  /** Its game time, where that differs from the entry's. */
  at: z.int().optional(),
  /** The name of the character that it concerns, as it then was. */
  who: z.string().optional(),
  /** Left out of everything that the players see. */
  secret: mark,
}

const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('roll'),
    ...common,
    label: z.string(),
    count: z.int(),
    sides: z.int(),
    /** Empty when a player called the total or the successes. */
    faces: z.array(z.int()),
    /** What the dice came to: `8, needing 7 or less`, `3 successes at difficulty 7`. */
    result: z.string().optional(),
    /** In a pool, the lowest face that is a success. */
    hitsFrom: z.int().optional(),
  }),
  z.strictObject({
    type: z.literal('sum'),
    ...common,
    label: z.string(),
    terms: z.array(z.tuple([z.string(), z.int()])),
    total: z.int(),
  }),
  z.strictObject({
    type: z.literal('change'),
    ...common,
    label: z.string(),
    from: valueSchema,
    to: valueSchema,
    /** The character's id and the value's key, by which a correction reverses it. */
    ref: z.tuple([z.string(), z.string()]).optional(),
    /** The entry already says it in other words, so it gets no line of its own. */
    implied: mark,
  }),
  z.strictObject({
    type: z.literal('effect'),
    ...common,
    change: z.enum(['start', 'alter', 'runs', 'end']),
    id: z.string(),
    name: z.string(),
    lasts: z.string().optional(),
    /** The players may know of it, but not how long it lasts. */
    veiled: mark,
    detail: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('mishap'), ...common, name: z.string(), total: z.int(), text: z.string() }),
  z.strictObject({ type: z.literal('note'), ...common, text: z.string() }),
])

export const entryKindSchema = z.enum(['cast', 'action', 'time', 'note', 'override', 'party', 'setup', 'session'])

/** `great` and `good` are successes, `bad` and `dire` failures. */
const toneSchema = z.enum(['great', 'good', 'bad', 'dire'])

export const entrySchema = z.strictObject({
  /** Its place in the log, from 0. */
  n: z.int().min(0),
  session: z.int().min(1),
  /** Game time at the command's start, in seconds from day 1, 00:00. */
  at: z.int(),
  /** Game time at its end, where it moved the clock. */
  until: z.int().optional(),
  /** Real time, as ISO 8601. */
  date: z.string(),
  kind: entryKindSchema,
  /** What happened, in a line. For a note, its whole text. */
  title: z.string(),
  who: z.string().optional(),
  spell: z.string().optional(),
  outcome: z.strictObject({ label: z.string(), tone: toneSchema }).optional(),
  /** The chance, before the roll, that the dice would succeed. */
  chance: z.number().optional(),
  /** The dice failed, and the outcome was bought afterwards. */
  forced: mark,
  /** The GM pushed it through against the rules. */
  override: mark,
  events: z.array(eventSchema),
  secret: mark,
  undone: mark,
  /** Corrected by a later override. */
  struck: mark,
})

export type LogEvent = z.infer<typeof eventSchema>
export type Entry = z.infer<typeof entrySchema>
export type EntryKind = Entry['kind']
export type Tone = z.infer<typeof toneSchema>

/** An entry as the rules make it, before the store gives it a place. */
export type NewEntry = Omit<Entry, 'n'>

/** Who is reading: the players' edition holds no secrets. */
export type Edition = 'gm' | 'players'
