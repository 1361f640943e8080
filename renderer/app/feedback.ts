import type { Action } from '../../shared/commands'
import type { Pushes } from '../../shared/ipc/contract'
import { messageOf, type Result } from '../../shared/result'
import { signal } from './signal'

const NOTICE_MS = 7000

/** Why the last thing asked for was not done. */
export const refusal = signal<{ error: string; retry?: Action } | null>(null)
export const notice = signal<string | null>(null)
export const progress = signal<Pushes['progress']>(null)

let fading: number | undefined

export function showNotice(message: string): void {
  notice.set(message)
  clearTimeout(fading)
  fading = window.setTimeout(() => notice.set(null), NOTICE_MS)
}

/** The cause alone, without the wrapping that an error gets on its way over IPC. */
export const causeOf = (error: unknown): string =>
  messageOf(error).replace(/^Error invoking remote method '.*?': (Error: )?/, '')

export const showError = (error: unknown): void => refusal.set({ error: causeOf(error) })

/** Shows how a request ended: its failure, or what it has to say. */
export function showOutcome(result: Result<string | null>): void {
  refusal.set(result.ok ? null : result)
  if (result.ok && result.value) showNotice(result.value)
}
