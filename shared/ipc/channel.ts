import type { z } from 'zod'

export interface Channel<Request extends z.ZodType, Reply> {
  request: Request
  /** Never set: it only carries the reply's type. */
  reply?: Reply
}

/** `channel(schema).replies<Reply>()` declares one request of the contract. */
export const channel = <Request extends z.ZodType>(request: Request) => ({
  replies: <Reply>(): Channel<Request, Reply> => ({ request }),
})

export type Channels = Record<string, Channel<z.ZodType, unknown>>

export type ReplyOf<C> = C extends Channel<z.ZodType, infer Reply> ? Reply : never

/** The main process's side of a group of channels. */
export type Handlers<Group extends Channels> = {
  [Name in keyof Group]: (
    request: z.output<Group[Name]['request']>,
  ) => ReplyOf<Group[Name]> | Promise<ReplyOf<Group[Name]>>
}
