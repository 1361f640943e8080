/** Every shortcut, in Electron's notation. The native menu shows the first of its keys. */
export interface Shortcut {
  keys: string[]
  does: string
}

/** The page acts on these itself, since what they mean depends on its focus. Each is named for its intent. */
export const PAGE_SHORTCUTS = {
  undo: { keys: ['CmdOrCtrl+Z'], does: 'Undo, or cancel the open question' },
  redo: { keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'], does: 'Redo' },
  park: { keys: ['Alt+P'], does: 'Park the question' },
  command: { keys: ['CmdOrCtrl+K'], does: 'Go to the command bar' },
  board: { keys: ['CmdOrCtrl+1'], does: 'The board' },
  log: { keys: ['CmdOrCtrl+2'], does: 'The log' },
  library: { keys: ['CmdOrCtrl+3'], does: 'The library' },
  settings: { keys: ['CmdOrCtrl+,', 'CmdOrCtrl+4'], does: 'Settings' },
  export: { keys: ['CmdOrCtrl+E'], does: 'Export' },
  import: { keys: ['CmdOrCtrl+I'], does: 'Import' },
  blank: { keys: ['F9'], does: 'Blank the players’ screen' },
  help: { keys: ['F1'], does: 'This sheet' },
} satisfies Record<string, Shortcut>

/** The native menu acts on these. */
export const MENU_SHORTCUTS = {
  new: { keys: ['CmdOrCtrl+N'], does: 'New campaign' },
  open: { keys: ['CmdOrCtrl+O'], does: 'Open a campaign' },
  saveCopy: { keys: ['CmdOrCtrl+Shift+S'], does: 'Save a copy' },
  zoomIn: { keys: ['CmdOrCtrl+='], does: 'Zoom in' },
  zoomOut: { keys: ['CmdOrCtrl+-'], does: 'Zoom out' },
  resetZoom: { keys: ['CmdOrCtrl+0'], does: 'Actual size' },
} satisfies Record<string, Shortcut>

/** The command bar and the board act on these, which no menu shows. */
export const BAR_SHORTCUTS = {
  send: { keys: ['Enter'], does: 'Do it, or have the dice rolled for you' },
  complete: { keys: ['Tab'], does: 'Complete the name' },
  history: { keys: ['↑ ↓'], does: 'Earlier lines, or the suggestions' },
  back: { keys: ['Backspace'], does: 'With nothing typed, take back your last answer' },
  cancel: { keys: ['Escape'], does: 'Cancel the command' },
  details: { keys: ['F2'], does: 'Show the details of the spell you are on' },
  next: { keys: ['Space'], does: 'Pass the turn in a fight, while the command bar is empty' },
} satisfies Record<string, Shortcut>

export const SHORTCUTS: Record<string, Shortcut> = { ...BAR_SHORTCUTS, ...PAGE_SHORTCUTS, ...MENU_SHORTCUTS }
