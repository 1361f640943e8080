import { useRef, useState } from 'react'
import type { Action } from '../../shared/commands'
import type { Failure } from '../../shared/result'
import { causeOf } from '../app/feedback'

/** Runs one request at a time for a form, and holds the reason when it fails. */
export function useAttempt() {
  const [failure, setFailure] = useState<(Failure & { retry?: Action }) | null>(null)
  const busy = useRef(false)

  async function attempt<Success extends { ok: true }>(
    request: () => Promise<Success | Failure>,
  ): Promise<Success | undefined> {
    if (busy.current) return undefined
    busy.current = true
    const result = await request().catch((thrown: unknown): Failure => ({ ok: false, error: causeOf(thrown) }))
    busy.current = false
    setFailure(result.ok ? null : result)
    return result.ok ? result : undefined
  }

  return { error: failure?.error ?? null, failure, attempt, clear: () => setFailure(null) }
}
