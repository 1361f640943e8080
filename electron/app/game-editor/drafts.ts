import type { Declaration } from '../../../shared/declaration'
import type { GameDraft, GameListing } from '../../../shared/ipc/games'
import { fold } from '../../../shared/text'
import { copyLibrary, declareGame } from '../../rules/campaign/declaring'
import type { World } from '../../rules/engine/play'
import type { Edit } from '../../rules/engine/run'
import { gameById } from '../../rules/model/game'
import { slotKey, tableChoice } from '../../rules/model/house-rules'
import { isOwnGame } from '../../rules/model/own-games'
import { everyone } from '../../rules/model/sheet'
import { STATUS_FIELDS } from '../../rules/model/state'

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

/** A game's word on the command line is its name run together, unless that already means something after `add`. */
function freeId({ games }: World, { name, casterNumbers, pools }: Declaration): string {
  const fields = [...STATUS_FIELDS, ...games.flatMap(({ casterFields }) => casterFields)]
  const taken = new Set([
    ...games.map(({ id }) => id),
    ...fields.flatMap(({ key, aliases = [] }) => [key, ...aliases]),
    ...[...casterNumbers, ...pools].map((each) => fold(each.name)),
  ])
  const word = fold(name).replace(/^[^a-z]+|[^a-z\d]/g, '') || 'game'
  for (let count = 1; ; count++) {
    const id = count > 1 ? `${word}${count}` : word
    if (!taken.has(id)) return id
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
