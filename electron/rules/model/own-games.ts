import type { Declaration } from '../../../shared/declaration'
import { fold } from '../../../shared/text'
import type { Game, Interpreter } from './game'
import type { State } from './state'

const madeFrom = new WeakMap<Declaration, Game>()
const lists = new WeakMap<State['games'], { shipped: Game[]; all: Game[] }>()
const own = new WeakSet<Game>()

export const interpreterIn = (games: readonly Game[]): Interpreter | undefined =>
  games.find(({ declared }) => declared)?.declared?.interpreter

export const isOwnGame = (game: Game): boolean => own.has(game)

/** The shipped games, and then the campaign's own. It is the same list for as long as those are unchanged. */
export function gamesIn(games: readonly Game[], state: Pick<State, 'games'>): readonly Game[] {
  const declarations = Object.values(state.games)
  if (declarations.length === 0 && !games.some(isOwnGame)) return games
  const shipped = games.filter((game) => !isOwnGame(game))
  const known = lists.get(state.games)
  if (known?.shipped.length === shipped.length && known.shipped.every((game, index) => game === shipped[index]))
    return known.all

  const made = declarations.flatMap((declaration) => {
    const game = madeFrom.get(declaration) ?? interpreterIn(shipped)?.gameFrom(declaration)
    if (game) madeFrom.set(declaration, game)
    return game ?? []
  })
  for (const game of made) own.add(game)
  const all = [...shipped, ...made]
  lists.set(state.games, { shipped, all })
  return all
}

/** Why a declaration cannot join these games. One with the id of a campaign's own game takes its place. */
export function declarationProblems(games: readonly Game[], declaration: Declaration): string[] {
  const others = games.filter((game) => !isOwnGame(game) || game.id !== declaration.id)
  const namesake = others.find(({ id, name }) => id === declaration.id || fold(name) === fold(declaration.name))
  return [
    ...(namesake ? [`There is already a game called ${namesake.name}.`] : []),
    ...(interpreterIn(games)?.problems(declaration) ?? ['Games cannot be declared here.']),
  ]
}
