import type { Catalogue, CatalogueGame, VerbInfo } from '../../../shared/commands'
import { infoOf } from '../../language/forms'
import type { World } from '../../rules/engine/play'
import { formulaHints } from '../../rules/magic/library-checks'
import { SAVE_FIELD } from '../../rules/magic/saves'
import { blocksOf } from '../../rules/model/conditions'
import type { Game } from '../../rules/model/game'
import { gamesShown, partedByGame } from '../../rules/model/games-shown'

function catalogueGame(game: Game): CatalogueGame {
  const { id, name, hue, example, casterFields, spellFields, tableSlots, tags } = game
  return {
    id,
    name,
    hue,
    example,
    casterFields,
    spellFields,
    tableSlots,
    tags,
    formulaHints: formulaHints(game),
    blocks: blocksOf({ games: [game] }),
    countsSuccesses: Boolean(game.countsSuccesses),
  }
}

export const catalogueOf = (world: World, verbs: readonly VerbInfo[]): Catalogue => ({
  verbs: partedByGame(world, verbs)[0].map((verb) =>
    infoOf(world, { ...verb, params: partedByGame(world, verb.params)[0] }),
  ),
  games: world.games.map(catalogueGame),
  shown: gamesShown(world).map(({ id }) => id),
  saves: SAVE_FIELD.options,
})
