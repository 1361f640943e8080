import type { Intent } from '../../shared/ipc/play'
import { focusCommandBar } from '../dock/command-bar'
import { runIntent } from './intents'
import { dialog } from './state'

export const MODIFIER = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'

/** `Mod` is Ctrl, or ⌘ on a Mac. */
export const SHORTCUTS: [keys: string, does: string, intent: Intent][] = [
  ['Mod+Z', 'Undo', { show: 'undo' }],
  ['Mod+Shift+Z', 'Redo', { show: 'redo' }],
  ['Mod+Y', 'Redo', { show: 'redo' }],
  ['Alt+P', 'Park the question', { show: 'park' }],
  ['Mod+K', 'Go to the command bar', { show: 'command' }],
  ['Mod+1', 'The board', { show: 'board' }],
  ['Mod+2', 'The log', { show: 'log' }],
  ['Mod+3', 'The library', { show: 'library' }],
  ['Mod+4', 'Settings', { show: 'settings' }],
  ['Mod+,', 'Settings', { show: 'settings' }],
  ['Mod+E', 'Export', { show: 'export' }],
  ['Mod+I', 'Import', { show: 'import' }],
  ['F9', 'Blank the players’ screen', { show: 'blank' }],
  ['F1', 'This sheet', { show: 'help' }],
]

function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  // Where a key types no Latin letter, as with Alt on a Mac, it is known by its place.
  const name = /^[^ -~]$/.test(key) || code.startsWith('Digit') ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase()
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+')
}

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    const [, , intent] = SHORTCUTS.find(([keys]) => keys === chordOf(event)) ?? []
    if (intent) {
      event.preventDefault()
      // Anything else would replace an open dialog, and what is typed in it.
      if (!dialog.get() || ['undo', 'redo', 'blank'].includes(intent.show)) void runIntent(intent)
      return
    }
    const printable = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey
    const inField = event.target instanceof Element && event.target.closest('input, textarea, select')
    if (printable && !inField && !dialog.get()) focusCommandBar()
  })
}
