export type Failure = { ok: false; error: string }

/** Errors cross IPC as values, because a thrown one loses all but its message. */
export type Result<T = null> = { ok: true; value: T } | Failure

export const ok = <T>(value: T): Result<T> => ({ ok: true, value })

export const fail = (error: string): Failure => ({ ok: false, error })

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
