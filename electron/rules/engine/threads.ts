import { z } from 'zod'
import { eventSchema } from '../../../shared/log'
import { answerSchema, offerSchema, questionSchema } from '../../../shared/questions'
import { commandSchema } from '../../../shared/schemas'

const givenSchema = z.strictObject({
  /** The request that it answers, and which asking of it. */
  key: z.string(),
  answer: answerSchema,
  /** No one was asked: the console rolled it, or noted how things stood. */
  unasked: z.literal(true).optional(),
})

/** A command and its answers so far. Each new answer reruns the command from its start. */
const threadSchema = z.strictObject({
  command: commandSchema,
  /** An answer holds wherever a rerun asks the same, so the order in which they were given does not matter. */
  given: z.array(givenSchema),
  /** Typed dice that await a roll. */
  dice: z.array(z.string()),
  /** They were typed before a choice that may have made them needless. */
  spareDice: z.boolean(),
  /** Second thoughts that went by, and can still be taken. */
  offers: z.array(offerSchema.extend({ key: z.string() })),
  /** It is a second thought about the last result, and runs against the state before that. */
  replacing: z.boolean(),
})

const waitingSchema = threadSchema.extend({
  question: questionSchema,
  /** Where its answer will be kept. */
  key: z.string(),
  /** What the command has come to so far. */
  title: z.string(),
  who: z.string().optional(),
  events: z.array(eventSchema),
})

export const conversationSchema = z.strictObject({
  open: waitingSchema.nullable(),
  parked: z.array(waitingSchema),
  /** The last command, while it still allows a second thought. */
  last: threadSchema.nullable(),
  /** How many questions have been opened, so that an answer can say which one it is for. */
  asked: z.int(),
})

export type Given = z.infer<typeof givenSchema>
export type Thread = z.infer<typeof threadSchema>
export type Conversation = z.infer<typeof conversationSchema>

export const NO_CONVERSATION: Conversation = { open: null, parked: [], last: null, asked: 0 }
