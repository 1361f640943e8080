import { z } from 'zod'

export const conversationSchema = z.strictObject({ open: z.json(), parked: z.array(z.json()) })

export type Conversation = z.infer<typeof conversationSchema>

export const NO_CONVERSATION: Conversation = { open: null, parked: [] }
