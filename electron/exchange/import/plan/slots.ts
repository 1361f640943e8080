import { setSetting } from '../../../rules/campaign/verbs'
import type { Play } from '../../../rules/engine/play'
import { tableCalled, type NamedTable } from '../../../rules/magic/linked-tables'
import { gameById } from '../../../rules/model/game'
import { slotKey } from '../../../rules/model/house-rules'
import { identityOf } from '../../../rules/model/saved-state'
import { isArriving, refiled, type PlannedGames } from './games'

/** A table to be put into a slot of some game's rules. */
export interface Use {
  table: NamedTable
  slot: string
}

export function putIntoUse(play: Play, { table, slot }: Use): void {
  const id = tableCalled(play.state, table)?.id
  if (id) setSetting(play, slotKey({ id: slot }), id)
}

/** The mishap tables of the games that come in. `arriving` is the import's tables, by their identities in the file. */
export function mishapUses({ games, world }: PlannedGames, arriving = new Map<string, NamedTable>()) {
  const uses: Use[] = []
  const notes: string[] = []
  for (const { declaration, mishaps } of games.filter(isArriving)) {
    const [slot] = gameById(world, declaration.id)?.tableSlots ?? []
    if (!slot || !mishaps) continue
    const wanted = refiled(games, mishaps)
    const table = arriving.get(identityOf(wanted)) ?? tableCalled(world.state, wanted)
    if (table) uses.push({ table, slot: slot.id })
    else
      notes.push(
        `${declaration.name} rolls its mishaps on ${mishaps.name}, which is not here. Import that table, or choose another.`,
      )
  }
  return { uses, notes }
}
