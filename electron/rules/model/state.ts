import { z } from 'zod'
import { blockSchema, spellSchema, tableSchema } from '../../../shared/library'
import { idSchema, nameSchema, textSchema, valuesSchema } from '../../../shared/schemas'

const time = z.int().min(0)

export const characterSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** `null` for a non-caster. */
  game: idSchema.nullable(),
  /** The common fields, their game's fields, and any other number that the GM has given them. */
  values: valuesSchema,
  spells: z.record(idSchema, z.strictObject({ casts: z.int(), locked: z.boolean() })),
  sleep: z.strictObject({
    /** When the present unbroken sleep began, or `null` when awake. */
    since: time.nullable(),
    /** When eight unbroken hours were last completed. */
    unbrokenAt: time.nullable(),
    /** Seconds slept towards a night, as of `countedAt`. */
    banked: time,
    countedAt: time,
    /** When a night last counted. */
    nightAt: time.nullable(),
  }),
})

const targetSchema = z.strictObject({
  name: nameSchema,
  /** Set when the target is a character. */
  id: idSchema.optional(),
  /** Successes taken off the effect's strength for this target alone. */
  less: z.int().optional(),
  /** When it ends for this target, where that is sooner. */
  ends: time.optional(),
})

export const effectSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** `pending` is a game's own record of something under way; it is not shown as a timer. */
  kind: z.enum(['spell', 'mishap', 'timer', 'study', 'pending']),
  /** Whose it is: the caster, the student, or who suffers the mishap. */
  owner: idSchema.optional(),
  targets: z.array(targetSchema),
  /** The game whose rules made it. */
  game: idSchema.optional(),
  spell: idSchema.optional(),
  start: time,
  ends: z.union([time, z.enum(['scene', 'removed'])]),
  detail: textSchema,
  tags: z.array(nameSchema),
  /** What its targets cannot do. */
  blocks: z.array(blockSchema),
  tick: z.strictObject({ every: z.int().min(1), next: time, damage: textSchema, castRestarts: z.boolean() }).optional(),
  touchDamage: textSchema.optional(),
  alarm: textSchema.optional(),
  strength: z.int().optional(),
  /** How much of it the players see. */
  shown: z.enum(['all', 'name', 'nothing']),
  /** Whatever else its game needs to remember. */
  data: valuesSchema,
})

const sessionSchema = z.strictObject({
  number: z.int().min(1),
  title: textSchema,
  /** Real time, as ISO 8601. */
  date: z.string(),
  open: z.boolean(),
})

export const stateSchema = z.strictObject({
  /** Seconds from day 1, 00:00. */
  clock: time,
  nextId: z.int().min(1),
  autoDice: z.boolean(),
  /** House rules and chosen tables. One left out has its default. */
  rules: valuesSchema,
  sessions: z.array(sessionSchema),
  characters: z.record(idSchema, characterSchema),
  effects: z.record(idSchema, effectSchema),
  spells: z.record(idSchema, spellSchema),
  tables: z.record(idSchema, tableSchema),
})

export type Character = z.infer<typeof characterSchema>
export type Target = z.infer<typeof targetSchema>
export type Effect = z.infer<typeof effectSchema>
export type Session = z.infer<typeof sessionSchema>
export type State = z.infer<typeof stateSchema>

/** Characters and effects in the order made: their ids are a letter and a rising number. */
export const inOrder = <T extends { id: string }>(items: Record<string, T> | T[]): T[] =>
  Object.values<T>(items).toSorted((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)))

/** Looks up an id that came from outside, which might be `constructor`. */
export const lookUp = <T>(items: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(items, key) ? items[key] : undefined
