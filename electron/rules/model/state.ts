import { z } from 'zod'
import { declarationSchema } from '../../../shared/declaration'
import type { Values } from '../../../shared/fields'
import { spellSchema, tableSchema } from '../../../shared/library'
import { idSchema, nameSchema, textSchema, valuesSchema } from '../../../shared/schemas'
import { listField, toggleField, type ValuesOf } from './fields'

const time = z.int().min(0)

export const characterSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** The game whose sheet they have. `null` for a non-caster with only the numbers that the GM has named. */
  game: idSchema.nullable(),
  caster: z.boolean(),
  /** The common fields, their game's fields, and any other number that the GM has given them. */
  values: valuesSchema,
  /** The spells that they know, each with what their game has them remember about it. */
  spells: z.record(idSchema, valuesSchema),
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
  /** When it ends for this target, where that is sooner. */
  ends: time.optional(),
  /** How it stands for this target, where that differs from the rest. */
  detail: textSchema.optional(),
  /** The word for what it does to them, for their card. */
  condition: nameSchema.optional(),
})

export const effectSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** `pending` is a game's own record of something under way; it is not shown as a timer. */
  kind: z.enum(['spell', 'mishap', 'timer', 'study', 'pending']),
  /** Whose it is: the caster, the student, or who suffers the mishap. */
  owner: idSchema.optional(),
  targets: z.array(targetSchema),
  /** It runs on when its last target is free. */
  lingers: z.literal(true).optional(),
  /** The spell, or the table, that it comes from. */
  spell: idSchema.optional(),
  table: idSchema.optional(),
  start: time,
  ends: z.union([time, z.enum(['scene', 'removed'])]),
  detail: textSchema,
  tags: z.array(nameSchema),
  /** What its targets cannot do. */
  blocks: z.array(idSchema),
  tick: z.strictObject({ every: z.int().min(1), next: time, damage: textSchema, castRestarts: z.boolean() }).optional(),
  /** It comes round again after each `every`, which may be dice, and may roll on a table when it does. */
  recurs: z.strictObject({ every: textSchema, from: time, next: time, table: idSchema.optional() }).optional(),
  /** Its place in the order of the fight that it began in. Its rounds are counted from there. */
  place: z.int().optional(),
  touchDamage: textSchema.optional(),
  alarm: textSchema.optional(),
  /** For an illusion, those who have seen through it. */
  seenBy: z.array(targetSchema).optional(),
  /** How much of it the players see. */
  shown: z.enum(['all', 'name', 'nothing']),
  /** The game whose rules made it, and what that game remembers about it. */
  game: idSchema.optional(),
  data: z.unknown().optional(),
})

const sessionSchema = z.strictObject({
  number: z.int().min(1),
  title: textSchema,
  /** Real time, as ISO 8601. */
  date: z.string(),
  open: z.boolean(),
  /** The recap as the GM has rewritten it, for the players to read. */
  recap: textSchema.optional(),
})

const fightSchema = z.strictObject({
  round: z.int().min(1),
  roundStart: time,
  /** When a turn last passed. */
  turnAt: time,
  foesFirst: z.boolean(),
  /** The ids of the turns that have been taken this round. */
  passed: z.array(z.string()),
})

export const stateSchema = z.strictObject({
  /** Seconds from day 1, 00:00. */
  clock: time,
  /** The clock was last moved by something other than whole minutes. */
  countsSeconds: z.boolean().default(false),
  fight: fightSchema.nullable().default(null),
  nextId: z.int().min(1),
  autoDice: z.boolean(),
  /** House rules and chosen tables. One left out has its default. */
  rules: valuesSchema,
  sessions: z.array(sessionSchema),
  /** The ids of what the players once saw and is now hidden. Its past stays hidden even after it is gone. */
  withdrawn: z.array(idSchema).default([]),
  /** The games that the GM has declared. */
  games: z.record(idSchema, declarationSchema).default({}),
  characters: z.record(idSchema, characterSchema),
  effects: z.record(idSchema, effectSchema),
  spells: z.record(idSchema, spellSchema),
  tables: z.record(idSchema, tableSchema),
})

/** A game names its own values and memory here, so that a mistyped key does not compile. */
export type Character<Sheet = Values, Memory = Values> = Omit<z.infer<typeof characterSchema>, 'values' | 'spells'> & {
  values: Sheet & Status
  spells: Record<string, Memory>
}
export type Target = z.infer<typeof targetSchema>
export type Effect = z.infer<typeof effectSchema>
export type Session = z.infer<typeof sessionSchema>
export type State = Omit<z.infer<typeof stateSchema>, 'characters'> & { characters: Record<string, Character> }

/** What every character has, whatever their game. */
export const STATUS_FIELDS = [
  toggleField('npc', 'NPC', false, { hint: 'On another side, and hidden from the players until revealed.' }),
  listField('equipment', 'Equipment', { aliases: ['gear', 'items'] }),
  toggleField('unconscious', 'Unconscious', false, { running: true }),
  toggleField('dead', 'Dead', false, { running: true }),
  toggleField('lost', 'Lost', false, { running: true }),
  toggleField('away', 'Away', false, { running: true }),
  toggleField('revealed', 'Revealed to the players', false, { running: true }),
]

type Status = ValuesOf<typeof STATUS_FIELDS>

/** Characters and effects in the order made: their ids are a letter and a rising number. */
export const inOrder = <T extends { id: string }>(items: Record<string, T> | T[]): T[] =>
  Object.values<T>(items).toSorted((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)))

/** Looks up an id that came from outside, which might be `constructor`. */
export const lookUp = <T>(items: Record<string, T>, key: string | undefined): T | undefined =>
  key !== undefined && Object.hasOwn(items, key) ? items[key] : undefined
