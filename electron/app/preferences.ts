import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { playersSetupSchema, themeSchema } from '../../shared/ipc/display'
import { replaceFile } from '../store/disk'

const schema = z.object({
  theme: themeSchema.catch('dark'),
  /** Paths, the latest first. */
  recent: z.array(z.string()).catch([]),
  /** The campaign to open at launch. */
  last: z.string().nullable().catch(null),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximised: z.boolean() })
    .nullable()
    .catch(null),
  players: playersSetupSchema.catch({ open: false, monitor: '', fullScreen: false, size: 100, blank: false }),
})

type Settings = z.infer<typeof schema>

function read(path: string): Settings {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return schema.parse({})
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
    if (text !== before) this.written = replaceFile(this.path, [text]).catch(() => {})
  }
}
