import { phraseOf } from '../engine/phrase'
import type { Play, World } from '../engine/play'
import { absence } from '../model/conditions'
import { gameOf, type Game, type Place } from '../model/game'
import { roundSeconds } from '../model/house-rules'
import { everyone, gamesInPlay } from '../model/sheet'
import type { Character } from '../model/state'

/** Below any initiative: where the order stands once everyone has had their turn. */
const LAST_RANK = -99

export const isFighting = (world: World, character: Character): boolean => !absence(world, character)

/** The party's game that gives everyone a place of their own, if there is one. A foe's would give a hidden foe away. */
export function orderingOf(world: World): Game['order'] {
  const casters = everyone(world).filter(({ caster, values }) => caster && !values.npc)
  const games = casters.length > 0 ? casters.map((caster) => gameOf(world, caster)) : gamesInPlay(world)
  return games.find((game) => game?.order)?.order
}

function sides(world: World): Place[] {
  const side = (id: string, text: string, npc: boolean, rank: number): Place => {
    const actors = everyone(world).filter((character) => character.values.npc === npc && isFighting(world, character))
    return { id, rank, text: phraseOf(text), actors: actors.map((actor) => actor.id), actions: [] }
  }
  const foesFirst = world.state.fight?.foesFirst ?? false
  return [side('party', 'The party', false, foesFirst ? 1 : 2), side('foes', 'The foes', true, foesFirst ? 2 : 1)]
}

/** Highest first, ties as they were listed, and those without a rank last. */
export function placesInOrder(world: World): Place[] {
  const places = orderingOf(world)?.places(world) ?? sides(world)
  return places.toSorted((a, b) => (b.rank ?? LAST_RANK) - (a.rank ?? LAST_RANK))
}

/** The round is waiting for anyone at all to be given a place. */
export const isUnordered = (world: World, places: Place[]): boolean =>
  world.state.fight?.passed.length === 0 && places.length > 0 && places.every(({ rank }) => rank === null)

export function currentPlace(world: World, places = placesInOrder(world)): Place | undefined {
  const { fight } = world.state
  return fight && !isUnordered(world, places) ? places.find(({ id }) => !fight.passed.includes(id)) : undefined
}

/** How far down the order the round has come. While places are still being given out, it has not started down. */
export function rankReached(world: World): number {
  const places = placesInOrder(world)
  if (world.state.fight?.passed.length === 0 && places.some(({ rank }) => rank === null)) return Infinity
  return currentPlace(world, places)?.rank ?? LAST_RANK
}

/** The rank at which something that starts now is counted from. */
export function rankNow(world: World): number | undefined {
  return world.state.fight ? (currentPlace(world)?.rank ?? undefined) : undefined
}

/** A clock that moves on in a fight takes the rounds with it. */
export function countRounds(play: Play): void {
  const { fight, clock } = play.state
  const rounds = fight ? Math.floor((clock - fight.roundStart) / roundSeconds(play)) : 0
  if (!fight || rounds === 0) return
  fight.round += rounds
  fight.roundStart += rounds * roundSeconds(play)
  fight.passed = []
}
