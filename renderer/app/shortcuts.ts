import type { Intent } from '../../shared/ipc/play'
import { chordOf, wordChord } from '../../shared/chords'
import { PAGE_SHORTCUTS, SHORTCUTS } from '../../shared/shortcuts'
import { systemFor } from '../../shared/systems'
import { runIntent } from './intents'
import { dialog } from './state'

export const SYSTEM = systemFor(navigator.platform)

export const keyFor = (name: string): string => wordChord(SHORTCUTS[name]?.keys[0] ?? '', SYSTEM)

const NAMES = Object.keys(PAGE_SHORTCUTS) as (keyof typeof PAGE_SHORTCUTS)[]
const SAFE_OVER_A_DIALOG: Intent['show'][] = ['undo', 'redo', 'blank', 'message']

/** What a key or a native menu asks for must not replace an open dialog, and what is typed in it. */
export function runShortcut(intent: Intent): void {
  if (!dialog.get() || SAFE_OVER_A_DIALOG.includes(intent.show)) void runIntent(intent)
}

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    const show = NAMES.find((name) => PAGE_SHORTCUTS[name].keys.includes(chordOf(event, SYSTEM)))
    if (!show) return
    event.preventDefault()
    runShortcut({ show })
  })
}
