import type { ReactNode } from 'react'
import type { Action } from '../../shared/commands'
import type { Pushes } from '../../shared/ipc/contract'
import type { AppView } from '../../shared/ipc/display'
import { messageOf, type Result } from '../../shared/result'
import type { BoardView } from '../../shared/views'
import { signal, useSignal } from './signal'

export type ScreenName = 'board' | 'log' | 'library' | 'settings'

const MESSAGE_MS = 7000

export const view = signal<AppView | null>(null)
export const screen = signal<{ name: ScreenName; content: ReactNode }>({ name: 'board', content: null })
export const overlay = signal<ReactNode>(null)
/** Something to read over the screen, until the campaign next changes. */
export const aside = signal<ReactNode>(null)
/** Why the last thing asked for was not done. */
export const refusal = signal<{ error: string; retry?: Action } | null>(null)
/** Lines refused after the GM had already typed on. They stay in sight until dismissed. */
export const missed = signal<string[]>([])
/** How many exports are under way. They hold up no command. */
export const exporting = signal(0)
export const notices = signal<{ message: string | null; progress: Pushes['progress'] }>({
  message: null,
  progress: null,
})

export function showView(next: AppView): void {
  const previous = view.get()
  if (previous?.theme !== next.theme) document.documentElement.dataset.theme = next.theme
  if (previous?.board?.path !== next.board?.path) {
    document.title = next.board ? `${next.board.name} · Spellwarden` : 'Spellwarden'
    screen.set({ name: 'board', content: null })
    overlay.set(null)
    refusal.set(null)
  }
  if (aside.get() && (next.board?.question || previous?.board?.revision !== next.board?.revision)) aside.set(null)
  if (notices.get().message && previous?.board?.revision !== next.board?.revision)
    notices.set({ ...notices.get(), message: null })
  view.set(next)
}

/** For components that exist only while a campaign is open. */
export const useBoard = (): BoardView => useSignal(view)?.board as BoardView

screen.subscribe(() => aside.set(null))

export const closeOverlay = (): void => overlay.set(null)

let fading: number | undefined

export function tell(message: string): void {
  notices.set({ ...notices.get(), message })
  clearTimeout(fading)
  fading = window.setTimeout(() => notices.set({ ...notices.get(), message: null }), MESSAGE_MS)
}

/** The cause alone, without the wrapping that an error gets on its way over IPC. */
export const causeOf = (error: unknown): string =>
  messageOf(error).replace(/^Error invoking remote method '.*?': (Error: )?/, '')

export const report = (error: unknown): void => refusal.set({ error: causeOf(error) })

/** Shows how a request ended: its failure, or what it has to say. */
export function announce(result: Result<string | null>): void {
  refusal.set(result.ok ? null : result)
  if (result.ok && result.value) tell(result.value)
}
