import type { System } from './systems'

type KeyPress = Record<'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey', boolean> & Record<'key' | 'code', string>

/** A key press in Electron's notation. */
export function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyPress, { commandKey }: System): string {
  // Where a key types no Latin letter, as with Alt on a Mac, it is known by its place.
  const byPlace = /^[^ -~]$/.test(key) || code.startsWith('Digit')
  const name = byPlace ? code.replace(/^(Key|Digit)/, '') : key.toUpperCase()
  const [command, other] = commandKey === 'meta' ? [metaKey, ctrlKey] : [ctrlKey, metaKey]
  return [command && 'CmdOrCtrl', other && 'Other', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+')
}

/** A chord as that system's keyboard is labelled. */
export const wordChord = (chord: string, { keyNames }: System): string =>
  chord.replace(/CmdOrCtrl|Alt|Shift/g, (name) => keyNames[name as keyof System['keyNames']])
