import { z } from 'zod'
import { LIMITS } from './limits'
import { toneSchema } from './log'
import { idSchema } from './schemas'

// A game that a GM declares. It is data alone: its formulas are arithmetic, and nothing in it can run.

const name = z.string().max(LIMITS.gameName)
const formula = z.string().max(LIMITS.name)
const bound = z.int().min(-LIMITS.number).max(LIMITS.number)

export const resetSchema = z.enum(['scene', 'day', 'night', 'unbroken sleep', 'rest'])

const numberSchema = z.strictObject({ name, min: bound, start: bound, max: bound })

const poolSchema = z.strictObject({
  name,
  /** One for the caster, one for each spell level, or one for each spell. A spell's level is its first number. */
  per: z.enum(['caster', 'level', 'spell']),
  /** A formula. For levels, a count for each: `3/2/1`. */
  ceiling: formula,
  /** The ceiling is only where a new caster starts, and the GM sets each caster's own. */
  ownCeiling: z.boolean(),
  refill: resetSchema,
})

const plainSteps = [
  z.strictObject({ do: z.literal('effect') }),
  z.strictObject({ do: z.literal('double') }),
  z.strictObject({ do: z.literal('spend'), pool: name, amount: formula }),
  z.strictObject({ do: z.literal('lock'), until: resetSchema }),
  z.strictObject({ do: z.literal('raise'), number: name, by: formula, until: resetSchema }),
  z.strictObject({ do: z.literal('damage'), amount: formula }),
  z.strictObject({ do: z.literal('table'), modifier: formula }),
] as const

const plainStepsSchema = z.array(z.discriminatedUnion('do', plainSteps)).max(12)

const stepSchema = z.discriminatedUnion('do', [
  ...plainSteps,
  z.strictObject({
    do: z.literal('ask'),
    question: z.string().max(LIMITS.name),
    yes: plainStepsSchema,
    no: plainStepsSchema,
  }),
])

const outcomeSchema = z.strictObject({
  name,
  tone: toneSchema,
  /** What `from` and `to` are held against: the dice alone, which are tried first, or how far the roll beats its target. */
  by: z.enum(['natural', 'margin']),
  from: bound.nullable(),
  to: bound.nullable(),
  steps: z.array(stepSchema).max(12),
})

export const declarationSchema = z.strictObject({
  /** Its word on the command line. */
  id: idSchema,
  name,
  /** Its accent colour, in OKLCH degrees. */
  hue: z.int().min(0).max(360),
  round: z.int().min(1).max(600),
  casterNumbers: z.array(numberSchema).max(12),
  spellNumbers: z.array(numberSchema).max(12),
  pools: z.array(poolSchema).max(6),
  check: z.strictObject({ dice: formula, bonus: formula, way: z.enum(['over', 'under']), target: formula }).nullable(),
  /** With no check, the first is what always happens. */
  outcomes: z.array(outcomeSchema).min(1).max(12),
})

export type Declaration = z.infer<typeof declarationSchema>
export type DeclaredNumber = z.infer<typeof numberSchema>
export type DeclaredPool = z.infer<typeof poolSchema>
export type DeclaredOutcome = z.infer<typeof outcomeSchema>
export type DeclaredStep = z.infer<typeof stepSchema>
export type PlainStep = Exclude<DeclaredStep, { do: 'ask' }>
export type Reset = z.infer<typeof resetSchema>
