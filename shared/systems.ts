/** All that differs between operating systems. Other code asks this, and never the platform's name. */
export interface System {
  /** The key that shortcuts are held with, and what the modifiers are called. */
  commandKey: 'meta' | 'control'
  keyNames: Record<'CmdOrCtrl' | 'Alt' | 'Shift', string>
  /** One menu bar serves the whole app, and gets the keys pressed in its file dialogs too. */
  sharesMenuBar: boolean
  /** How a file that another program holds is reported, and how long that may last. */
  held: { codes: string[]; waitMs: number }
  /** Paths that differ only in letter case are usually one file. */
  ignoresCase: boolean
  /** Where a local pipe's name lives. One that is a file outlives its owner. */
  pipes: 'named' | 'abstract' | 'file'
  /** Electron's program, inside its folder. */
  electron: string
  /** It may lack a display, Electron's libraries, or leave for Chromium's sandbox. */
  mayBeBare: boolean
}

const LINUX: System = {
  commandKey: 'control',
  keyNames: { CmdOrCtrl: 'Ctrl', Alt: 'Alt', Shift: 'Shift' },
  sharesMenuBar: false,
  held: { codes: ['EBUSY'], waitMs: 2_000 },
  ignoresCase: false,
  pipes: 'abstract',
  electron: 'electron',
  mayBeBare: true,
}

const WINDOWS: System = {
  ...LINUX,
  // OneDrive, the search index and virus scanners all open a file that has just been written.
  held: { codes: ['EBUSY', 'EPERM', 'EACCES'], waitMs: 10_000 },
  ignoresCase: true,
  pipes: 'named',
  electron: 'electron.exe',
  mayBeBare: false,
}

const MACOS: System = {
  ...LINUX,
  commandKey: 'meta',
  keyNames: { CmdOrCtrl: '⌘', Alt: '⌥', Shift: '⇧' },
  sharesMenuBar: true,
  ignoresCase: true,
  pipes: 'file',
  electron: 'Electron.app/Contents/MacOS/Electron',
  mayBeBare: false,
}

/** Takes Node's name for the platform, or a page's. */
export function systemFor(platform: string): System {
  if (/^(darwin|mac)/i.test(platform)) return MACOS
  return /^win/i.test(platform) ? WINDOWS : LINUX
}

/** Under Wayland only the user can put a window on a monitor. */
export const placesWindows = (env: Record<string, string | undefined>): boolean => env.XDG_SESSION_TYPE !== 'wayland'

/** With its extension, a name then fits in the 255 bytes that every drive allows. */
const MOST_BYTES = 240
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)/i

/** Why some system could not hold a file of this name. A campaign travels, so this is asked on all of them. */
export function fileNameProblem(name: string): string | undefined {
  if (/[<>:"/\\|?*\p{Cc}]|^\.|^\s*$|\.$/u.test(name))
    return 'it cannot hold < > : " / \\ | ? or *, or start or end with a dot'
  if (new TextEncoder().encode(name).length > MOST_BYTES) return 'it cannot be so long'
  return DEVICE.test(name.trim()) ? `it cannot be ${name.trim()}, which Windows keeps for a device` : undefined
}
