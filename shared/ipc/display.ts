import { z } from 'zod'
import type { Option } from '../fields'
import type { BoardView, PlayersView } from '../views'
import type { RecentCampaign } from './campaigns'
import { channel } from './channel'

export const themeSchema = z.enum(['dark', 'light'])

export const playersSetupSchema = z.strictObject({
  open: z.boolean(),
  /** A monitor's id, or empty for the best guess. */
  monitor: z.string(),
  fullScreen: z.boolean(),
  /** Text size, in percent. */
  size: z.int().min(60).max(250),
  blank: z.boolean(),
})

export type Theme = z.infer<typeof themeSchema>
export type PlayersSetup = z.infer<typeof playersSetupSchema>

/** All that the GM's window draws. */
export interface AppView {
  theme: Theme
  players: PlayersSetup
  recent: RecentCampaign[]
  board: BoardView | null
  /** Why a campaign did not open, and the date of its latest backup. */
  problem: { message: string; backup: string | null } | null
}

/** All that the players' window draws. `view` is `null` while it is blanked. */
export interface PlayersMessage {
  theme: Theme
  size: number
  view: PlayersView | null
}

export interface Monitors {
  all: Option[]
  /** The system lets an app put its window on one of them. */
  canChoose: boolean
}

export const displayChannels = {
  /** Asks for the view to be pushed. */
  'app:view': channel(z.null()).replies<void>(),
  'app:theme': channel(themeSchema).replies<void>(),
  /** The names of all that has been changed in an editor and not saved. */
  'app:unsaved': channel(z.array(z.string())).replies<void>(),
  'app:about': channel(z.null()).replies<{ version: string; electron: string; notices: string }>(),
  'players:monitors': channel(z.null()).replies<Monitors>(),
  'players:setup': channel(playersSetupSchema.partial()).replies<void>(),
}
