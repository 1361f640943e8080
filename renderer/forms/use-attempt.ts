import { useRef, useState } from 'react'
import type { Failure } from '../../shared/result'
import { causeOf } from '../app/feedback'

/** Runs one request at a time for a form, and holds the reason when it fails. */
export function useAttempt() {
  const [error, setError] = useState<string | null>(null)
  const busy = useRef(false)

  async function attempt<Success extends { ok: true }>(
    request: () => Promise<Success | Failure>,
  ): Promise<Success | undefined> {
    if (busy.current) return undefined
    busy.current = true
    const result = await request().catch((thrown: unknown): Failure => ({ ok: false, error: causeOf(thrown) }))
    busy.current = false
    setError(result.ok ? null : result.error)
    return result.ok ? result : undefined
  }

  return { error, attempt, clear: () => setError(null) }
}
