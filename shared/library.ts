import { z } from 'zod'
import { LIMITS } from './limits'
import { idSchema, nameSchema, textSchema, valuesSchema } from './schemas'

const phrase = z.string().max(LIMITS.name * 2)

/** `book`: a game's own name and numbers. `spellwarden`: written for this project. */
const originSchema = z.enum(['book', 'spellwarden', 'homebrew'])

/** What a victim's successful save does: halves it, or avoids it. */
const saveSchema = z.enum(['half', 'negates'])

export const spellSchema = z.strictObject({
  id: idSchema,
  game: idSchema,
  name: nameSchema,
  origin: originSchema,
  text: textSchema,
  /** A quantity such as `level*10 ft`, or words such as `Touch`. */
  range: phrase,
  /** `instant`, `scene`, `permanent`, or time such as `10m`, `1d6 hours` and `level days`. */
  duration: phrase,
  /** A formula, or empty. */
  damage: phrase,
  save: saveSchema.optional(),
  /** Each a label and a quantity: `Radius: level*10 ft`. */
  numbers: z.array(phrase).max(20),
  tags: z.array(nameSchema).max(40),
  /** The values of its game's spell fields. */
  values: valuesSchema,
})

export const rowSchema = z.strictObject({
  min: z.int(),
  /** `null` for "and above". */
  max: z.int().nullable(),
  name: nameSchema,
  text: textSchema,
  /** A formula, dealt to the caster. */
  damage: phrase.optional(),
  /** Damage or banishment also takes whoever the GM says is within this distance. */
  area: phrase.optional(),
  /** Each of those whom it strikes may save. */
  save: saveSchema.optional(),
  /** Starts a timer on the caster. The six fields after it shape that timer. */
  duration: phrase.optional(),
  /** What the caster cannot do meanwhile, by the ids that the catalogue lists. */
  blocks: z.array(idSchema).optional(),
  /** Deals `tickDamage` each time this span runs out. */
  every: phrase.optional(),
  tickDamage: phrase.optional(),
  castRestartsTick: z.boolean().optional(),
  touchDamage: phrase.optional(),
  /** What happens when the timer ends, which stops the clock. */
  alarm: phrase.optional(),
  retarget: z.enum(['ally', 'caster']).optional(),
  losesItem: z.boolean().optional(),
  banishes: z.boolean().optional(),
  /** Moves one of the caster's numbers, where they have it. */
  adjust: z.strictObject({ key: nameSchema, by: z.int() }).optional(),
  /** Rolls next on the table in this slot. */
  sendsTo: idSchema.optional(),
  /** Rolls next on its game's table of this name. */
  rollsOn: nameSchema.optional(),
  /** Rolls this many more times on the table. */
  rollAgain: z.int().min(1).max(3).optional(),
})

export const tableSchema = z.strictObject({
  id: idSchema,
  game: idSchema,
  name: nameSchema,
  origin: originSchema,
  /** A formula. Two dice read as digits are `1d6*10+1d6`. */
  dice: phrase,
  /** Rows may overlap: a total takes every row that holds it. */
  rows: z.array(rowSchema).min(1).max(LIMITS.importRows),
})

export type Spell = z.infer<typeof spellSchema>

export type Save = z.infer<typeof saveSchema>
export type Row = z.infer<typeof rowSchema>
export type Table = z.infer<typeof tableSchema>
