import { z } from 'zod'
import { declarationSchema } from '../declaration'
import type { Option } from '../fields'
import type { Result } from '../result'
import { idSchema } from '../schemas'
import type { Card, ResultView, SpellDetail } from '../views'
import { channel } from './channel'

const gameDraftSchema = z.strictObject({
  declaration: declarationSchema,
  /** A new game is given its id when it is saved. Until then it has that of the game which it copies, if any. */
  isNew: z.boolean(),
  /** The table of its mishaps: an id, or `book`. */
  mishaps: idSchema,
})

export type GameDraft = z.infer<typeof gameDraftSchema>

export interface GameListing {
  games: (GameDraft & { isOwn: boolean; casters: string[] })[]
  tables: Option[]
}

/** A made-up caster of a game that may not be saved yet. */
export interface GameTrial {
  card: Card
  spells: (Pick<SpellDetail, 'name' | 'roll' | 'odds'> & { id: string })[]
  /** What the last test did, or why it was refused. */
  last: ResultView | string | null
}

export interface GameCheck {
  problems: string[]
  /** What saving would do to the game's casters and spells. */
  consequences: string[]
  trial: GameTrial | null
}

export const gameChannels = {
  'games:list': channel(z.null()).replies<GameListing>(),
  /** It starts the trial afresh. */
  'games:check': channel(gameDraftSchema).replies<GameCheck>(),
  'games:testCast': channel(idSchema).replies<GameTrial | null>(),
  /** Gives back the game's id. */
  'games:save': channel(gameDraftSchema).replies<Result<string>>(),
  'games:losses': channel(idSchema).replies<string[]>(),
  'games:delete': channel(idSchema).replies<Result>(),
}
