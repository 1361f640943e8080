import type { FormView } from '../../shared/commands'
import type { AppView } from '../../shared/ipc/display'
import type { ImportPreview } from '../../shared/ipc/import'
import type { LibraryEntry } from '../../shared/ipc/library'
import type { Correction, RecapView } from '../../shared/ipc/log'
import type { BoardView, EntryView, SpellDetail } from '../../shared/views'
import { focusCommandBar } from '../dock/command-bar'
import { signal, useSignal } from './signal'

export type ScreenName = 'board' | 'log' | 'library' | 'settings'

export type DialogState =
  | { kind: 'help' | 'about' | 'export' | 'campaign' | 'backups' | 'players' | 'paste' }
  | { kind: 'form'; first: FormView; title?: string }
  | { kind: 'spell'; detail: SpellDetail }
  | { kind: 'import'; first: ImportPreview }
  | { kind: 'correction'; entry: EntryView; correction: Correction }
  | { kind: 'recap'; first: RecapView }
  | { kind: 'delete'; entry: LibraryEntry }
  | { kind: 'deleteGame'; id: string; name: string; losses: string[] }

/** Something to read over the screen, until the campaign next changes. */
export type FloatingPanel = { kind: 'recap'; recap: RecapView }

export const view = signal<AppView | null>(null)
export const screen = signal<ScreenName>('board')
/** The library is turned to its games, and not to its spells or tables. */
export const libraryShowsGames = signal(false)
export const floatingPanel = signal<FloatingPanel | null>(null)
/** `serial` tells one opening from the next, so that a dialog which replaces its like starts afresh. */
export const dialog = signal<(DialogState & { serial: number }) | null>(null)
/** The editor in sight holds changes that are not saved. */
export const editorIsUnsaved = signal(false)

/** For components that exist only while a campaign is open. */
export const useBoard = (): BoardView => useSignal(view)?.board as BoardView

export const openDialog = (state: DialogState): void =>
  dialog.set({ ...state, serial: (dialog.get()?.serial ?? 0) + 1 })

export const closeDialog = (): void => dialog.set(null)

/** The campaign's revision when the screen was last changed. */
export const revisionAtScreenChange = signal<number | undefined>(undefined)

export function showScreen(name: ScreenName): void {
  // A field saves as it loses the focus, which it would not notice once its screen had gone.
  focusCommandBar()
  revisionAtScreenChange.set(view.get()?.board?.revision)
  screen.set(name)
  floatingPanel.set(null)
}
