import { z } from 'zod'
import type { Option } from './fields'

/** Choosing this drops the whole command, as Escape does. */
export const CANCEL: Option = { id: 'cancel', label: 'No' }

export const optionSchema = z.strictObject({ id: z.string(), label: z.string() })

const asking = {
  /** What is asked, and of whom, in ids: it outlasts a rename. An answer is kept under it. */
  topic: z.string(),
  prompt: z.string(),
  details: z.array(z.string()).optional(),
  /** On a roll, ways out of it; on a choice, what may be chosen. */
  options: z.array(optionSchema),
}

export const questionSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('roll'),
    ...asking,
    count: z.int(),
    sides: z.int(),
    /** What a player may call out in place of each die. */
    called: z.enum(['total', 'successes', 'faces']),
    /** The fewest successes that settle the roll without the dice. */
    fewest: z.int().optional(),
  }),
  z.strictObject({ kind: z.literal('choice'), ...asking, default: z.string() }),
  z.strictObject({ kind: z.literal('several'), ...asking }),
  z.strictObject({
    kind: z.literal('number'),
    ...asking,
    min: z.int(),
    max: z.int(),
    default: z.int().optional(),
    optional: z.boolean().optional(),
  }),
  /** A number for each option, any of which may be left out. */
  z.strictObject({ kind: z.literal('numbers'), ...asking, min: z.int(), max: z.int() }),
  z.strictObject({ kind: z.literal('text'), ...asking }),
])

export const answerSchema = z.union([
  z.strictObject({ faces: z.array(z.int()) }),
  z.strictObject({ total: z.int() }),
  z.strictObject({ successes: z.int() }),
  z.strictObject({ option: z.string() }),
  z.strictObject({ chosen: z.array(z.string()) }),
  z.strictObject({ number: z.int().nullable() }),
  z.strictObject({ numbers: z.record(z.string(), z.int()) }),
  z.strictObject({ text: z.string() }),
])

/** A second thought that can be taken. One with `among` is a choice of characters, and can be changed again. */
export const offerSchema = optionSchema.extend({
  among: z.array(optionSchema).optional(),
  chosen: z.array(z.string()).optional(),
})

export type OfferView = z.infer<typeof offerSchema>
export type Question = z.infer<typeof questionSchema>
export type RollQuestion = Extract<Question, { kind: 'roll' }>
export type Answer = z.infer<typeof answerSchema>
