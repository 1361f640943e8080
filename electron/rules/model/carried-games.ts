import { z } from 'zod'
import { declarationSchema } from '../../../shared/declaration'
import type { Table } from '../../../shared/library'
import { idSchema, nameSchema } from '../../../shared/schemas'
import type { World } from '../engine/play'
import { gameById } from './game'
import { tableChoice } from './house-rules'
import { lookUp } from './state'

/** A campaign's own game, as a pack or a character's file holds it. */
export const carriedGameSchema = z.object({
  declaration: declarationSchema,
  /** By name, since each campaign gives its own ids. Without one, the GM looks it up in their book. */
  mishaps: z.object({ game: idSchema, name: nameSchema }).optional(),
})

export type CarriedGame = z.infer<typeof carriedGameSchema>

export function mishapTableOf(world: World, gameId: string): Table | undefined {
  const [slot] = gameById(world, gameId)?.tableSlots ?? []
  return slot && lookUp(world.state.tables, tableChoice(world, slot))
}

/** A shipped game is never carried, since every campaign has it. */
export function carriedGame(world: World, gameId: string): CarriedGame | undefined {
  const declaration = lookUp(world.state.games, gameId)
  const table = mishapTableOf(world, gameId)
  return declaration && { declaration, ...(table && { mishaps: { game: table.game, name: table.name } }) }
}
