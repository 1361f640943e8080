import { z } from 'zod'
import { playersSetupSchema, themeSchema } from '../../shared/ipc/display'
import { replaceFile } from '../store/disk'
import { readJson } from '../store/json'

const pixels = z.int().min(-32_000).max(32_000)

/** Whatever is missing or wrong in the file has its default. */
const settingsSchema = z.object({
  theme: themeSchema.catch('dark'),
  /** Paths, the latest first. */
  recent: z.array(z.string()).catch([]),
  /** The campaign to open at launch, or empty. */
  last: z.string().catch(''),
  window: z
    .object({ x: pixels, y: pixels, width: pixels.min(1), height: pixels.min(1), maximised: z.boolean() })
    .nullable()
    .catch(null),
  players: playersSetupSchema.catch({ open: false, monitor: '', fullScreen: false, size: 100, blank: false }),
})

type Settings = z.infer<typeof settingsSchema>

/** What belongs to this computer and not to a campaign. Losing it loses no play, so no failure here stops anything. */
export class Preferences {
  values: Settings
  written: Promise<unknown> = Promise.resolve()

  constructor(private readonly path: string) {
    const saved = settingsSchema.safeParse(readJson(path)).data ?? settingsSchema.parse({})
    this.values = { ...saved, players: { ...saved.players, open: false, blank: false } }
  }

  set(changes: Partial<Settings>): void {
    const before = JSON.stringify(this.values)
    this.values = { ...this.values, ...changes }
    const text = JSON.stringify(this.values)
    if (text !== before) this.written = this.written.then(() => replaceFile(this.path, text)).catch(() => {})
  }
}
