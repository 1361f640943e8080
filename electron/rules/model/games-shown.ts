import type { World } from '../engine/play'
import type { Game } from './game'
import { gamesInPlay } from './sheet'

/** The games that the console offers: those in play, and all of them while there is none. The rest still work. */
export function gamesShown(world: World): readonly Game[] {
  const inPlay = gamesInPlay(world)
  return inPlay.length > 0 ? inPlay : world.games
}

/** Parts things into what is offered and what is not. What belongs to no game is always offered. */
export function partedByGame<T extends { game?: string }>(world: World, items: readonly T[]): [shown: T[], other: T[]] {
  const ids = gamesShown(world).map(({ id }) => id)
  const isShown = ({ game }: T) => !game || ids.includes(game)
  return [items.filter(isShown), items.filter((item) => !isShown(item))]
}
