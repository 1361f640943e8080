import { z } from 'zod'
import { valueSchema } from './schemas'

const mark = z.literal(true).optional()

/** Whom and what an entry or an event tells of. The players read it only while none of that is hidden. */
const subjects = {
  /** The character that it concerns, by their name as it then was, and by their id. */
  who: z.string().optional(),
  whoId: z.string().optional(),
  /** The ids of the other characters, effects and sessions that it names. */
  about: z.array(z.string()).optional(),
  /** It was hidden when it happened, or the GM has marked it since. */
  secret: mark,
}

const common = {
  /** Its game time, where that differs from the entry's. */
  at: z.int().optional(),
  ...subjects,
}

export const eventSchema = z.discriminatedUnion('type', [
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
    /** The id of a character, or `campaign`, and the value's key, by which a correction reverses it. */
    ref: z.tuple([z.string(), z.string()]).optional(),
    /** The earlier value as the campaign held it, where `from` puts it in other words. */
    held: valueSchema.optional(),
    /** The entry already says it in other words, so it gets no line of its own. */
    implied: mark,
    /** The value was set or reset, and not moved, so no earlier change to it still stands. */
    resets: mark,
    /** It shows on a party member's card, so it is told even when its cause is secret. */
    befalls: mark,
    /** It put them out of action, and this is the word for how they were left. */
    fells: z.string().optional(),
    /** What to say in place of its label and values, where those would puzzle. */
    words: z.string().optional(),
  }),
  z.strictObject({
    type: z.literal('effect'),
    ...common,
    change: z.enum(['start', 'alter', 'runs', 'recurs', 'end']),
    /** For `recurs`, how many comings round it stands for, where that is more than one. */
    times: z.int().optional(),
    id: z.string(),
    name: z.string(),
    lasts: z.string().optional(),
    /** The players may know of it, but not how long it lasts. */
    veiled: mark,
    /** The entry's title already names it. */
    titled: mark,
    detail: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('mishap'), ...common, name: z.string(), total: z.int(), text: z.string() }),
  /** Where the command left the clock. `stopped` if that was short of where it was going. */
  z.strictObject({ type: z.literal('clock'), ...common, from: z.int(), to: z.int(), stopped: mark }),
  z.strictObject({
    type: z.literal('note'),
    ...common,
    text: z.string(),
    /** For how someone stands, the same as a sentence for the recap. Empty if it is not worth one. */
    prose: z.string().optional(),
  }),
])

export const entryKindSchema = z.enum([
  'cast',
  'action',
  'time',
  'fight',
  'note',
  'override',
  'party',
  'setup',
  'session',
])

/** `great` and `good` are successes, `bad` and `dire` failures. */
export const toneSchema = z.enum(['great', 'good', 'bad', 'dire'])

/** The GM's say in whether the recap tells of an entry. */
export const billingSchema = z.enum(['starred', 'dropped'])

export const entrySchema = z.strictObject({
  /** Its place in the log, from 0. */
  n: z.int().min(0),
  session: z.int().min(1),
  /** Game time at the command's start, in seconds from day 1, 00:00. */
  at: z.int(),
  /** Game time at its end, where it moved the clock. */
  until: z.int().optional(),
  /** The round of the fight that it was part of. */
  round: z.int().min(1).optional(),
  /** Real time, as ISO 8601. */
  date: z.string(),
  kind: entryKindSchema,
  /** Its part in the story, where its kind does not say. A `disclosure` only hides or reveals something. */
  beat: z.enum(['sessionStart', 'sessionEnd', 'fightStart', 'fightEnd', 'wait', 'disclosure', 'damaged']).optional(),
  billing: billingSchema.optional(),
  /** What happened, in a line. For a note, its whole text. */
  title: z.string(),
  ...subjects,
  spell: z.string().optional(),
  spellId: z.string().optional(),
  /** The magic item that was used. */
  item: z.string().optional(),
  /** The targets that end its title. */
  on: z.array(z.strictObject({ name: z.string(), id: z.string().optional(), secret: mark })).optional(),
  outcome: z.strictObject({ label: z.string(), tone: toneSchema }).optional(),
  /** The chance, before the roll, that the dice would succeed. */
  chance: z.number().optional(),
  /** For a critical outcome, its own chance. */
  criticalChance: z.number().optional(),
  /** The dice failed, and the outcome was bought afterwards. */
  forced: mark,
  /** The GM pushed it through against the rules. */
  override: mark,
  events: z.array(eventSchema),
  /** The resets that came in its course, such as `night`. */
  resets: z.array(z.string()).optional(),
  /** The characters whom it added. */
  added: z.array(z.string()).optional(),
  /** The running effects that it altered or ended, as they were before. */
  altered: z.array(z.looseObject({ id: z.string(), name: z.string() })).optional(),
  /** What else it changed, which no correction reverses. */
  leaves: z.array(z.enum(['library', 'sleep', 'sessions', 'removal', 'turns'])).optional(),
  /** For a correction, the place of the entry that it struck. */
  corrects: z.int().min(0).optional(),
  undone: mark,
  /** Corrected by a later override. */
  struck: mark,
})

export type LogEvent = z.infer<typeof eventSchema>
export type EventOf<Type> = Extract<LogEvent, { type: Type }>
export type Entry = z.infer<typeof entrySchema>
export type EntryKind = Entry['kind']
export type Billing = z.infer<typeof billingSchema>
export type Tone = z.infer<typeof toneSchema>

/** An entry as the rules make it, before the store gives it a place. */
export type NewEntry = Omit<Entry, 'n'>

/** Who is reading: the players' edition holds no secrets. */
export type Edition = 'gm' | 'players'
