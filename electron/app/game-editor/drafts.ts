import type { Declaration } from '../../../shared/declaration'
import type { GameDraft, GameListing } from '../../../shared/ipc/games'
import { copyLibrary, declareGame } from '../../rules/campaign/declaring'
import type { World } from '../../rules/engine/play'
import type { Edit } from '../../rules/engine/run'
import { gameById } from '../../rules/model/game'
import { freeId } from '../../rules/model/game-ids'
import { slotKey, tableChoice } from '../../rules/model/house-rules'
import { isOwnGame } from '../../rules/model/own-games'
import { everyone } from '../../rules/model/sheet'

export function listGames(world: World): GameListing {
  const games = world.games.flatMap((game) => {
    const [slot] = game.tableSlots
    const casters = everyone(world).filter((each) => each.caster && each.game === game.id)
    const about = { isNew: false, isOwn: isOwnGame(game), casters: casters.map(({ name }) => name) }
    const mishaps = slot ? tableChoice(world, slot) : 'book'
    return game.declared ? [{ declaration: game.declared.declaration, mishaps, ...about }] : []
  })
  const tables = Object.values(world.state.tables).map(({ id, name }) => ({ id, label: name }))
  return {
    games: games.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn)),
    tables: tables.toSorted((a, b) => a.label.localeCompare(b.label)),
  }
}

/** The declaration that a draft would be saved as. */
export const declarationOf = (world: World, { declaration, isNew }: GameDraft): Declaration => ({
  ...declaration,
  name: declaration.name.trim(),
  ...(isNew && { id: freeId(world, declaration) }),
})

/** A check at each keystroke has no use for a whole library, and copies only `mostCopied` spells. */
export const saving =
  (draft: GameDraft, mostCopied?: number): Edit =>
  (play) => {
    const declaration = declarationOf(play, draft)
    const original = draft.isNew ? gameById(play, draft.declaration.id) : undefined
    declareGame(play, declaration)
    if (original) copyLibrary(play, original, declaration, mostCopied)
    for (const slot of gameById(play, declaration.id)?.tableSlots ?? []) play.state.rules[slotKey(slot)] = draft.mishaps
  }
