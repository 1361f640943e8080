import type { Intent } from '../../shared/ipc/play'
import { PAGE_SHORTCUTS } from '../../shared/shortcuts'
import { runIntent } from './intents'
import { dialog } from './state'

export const IS_MAC = navigator.platform.startsWith('Mac')

const NAMES = Object.keys(PAGE_SHORTCUTS) as (keyof typeof PAGE_SHORTCUTS)[]
const SAFE_OVER_A_DIALOG: Intent['show'][] = ['undo', 'redo', 'blank', 'message']

function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  // Where a key types no Latin letter, as with Alt on a Mac, it is known by its place.
  const byPlace = /^[^ -~]$/.test(key) || code.startsWith('Digit')
  const name = byPlace ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase()
  const [command, other] = IS_MAC ? [metaKey, ctrlKey] : [ctrlKey, metaKey]
  return [command && 'CmdOrCtrl', other && 'Other', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+')
}

/** What a key or a native menu asks for must not replace an open dialog, and what is typed in it. */
export function runShortcut(intent: Intent): void {
  if (!dialog.get() || SAFE_OVER_A_DIALOG.includes(intent.show)) void runIntent(intent)
}

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    const show = NAMES.find((name) => PAGE_SHORTCUTS[name].keys.includes(chordOf(event)))
    if (!show) return
    event.preventDefault()
    runShortcut({ show })
  })
}
