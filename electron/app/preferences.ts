import { readFileSync } from 'node:fs'
import type { PlayersSetup, Theme } from '../../shared/ipc/display'

interface Settings {
  theme: Theme
  /** Paths, the latest first. */
  recent: string[]
  /** The campaign to open at launch, or empty. */
  last: string
  window: { x: number; y: number; width: number; height: number; maximised: boolean }
  players: PlayersSetup
}

const DEFAULTS: Settings = {
  theme: 'dark',
  recent: [],
  last: '',
  window: { x: 0, y: 0, width: 0, height: 0, maximised: false },
  players: { open: false, monitor: '', fullScreen: false, size: 100, blank: false },
}

/** Whatever was saved, wherever it has the default's type. This is read before the window opens, so it loads no library. */
function shapedLike<T>(model: T, saved: unknown): T {
  if (Array.isArray(model)) return (Array.isArray(saved) ? saved.map(String) : model) as T
  if (typeof model !== 'object' || !model) return typeof saved === typeof model ? (saved as T) : model
  const parts = Object.entries(model).map(([key, part]) => [key, shapedLike(part, Object(saved)[key])])
  return Object.fromEntries(parts) as T
}

function read(path: string): Settings {
  try {
    return shapedLike(DEFAULTS, JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return DEFAULTS
  }
}

/** What belongs to this computer and not to a campaign. Losing it loses no play, so no failure here stops anything. */
export class Preferences {
  values: Settings
  written = Promise.resolve()

  constructor(private readonly path: string) {
    const saved = read(path)
    this.values = { ...saved, players: { ...saved.players, open: false, blank: false } }
  }

  set(changes: Partial<Settings>): void {
    const before = JSON.stringify(this.values)
    this.values = { ...this.values, ...changes }
    const text = JSON.stringify(this.values)
    if (text === before) return
    this.written = import('../store/disk').then(({ replaceFile }) => replaceFile(this.path, [text])).catch(() => {})
  }
}
