import type { Meter } from '../../../shared/views'
import type { World } from '../engine/play'
import { gameOf, type Game, type Pool } from './game'
import { fieldOf, numberOf } from './sheet'
import type { Character } from './state'

const MAX = 'max '

/** A number of the GM's own is a resource when it has a `max` beside it. */
function ownPools(character: Character): Pool[] {
  const ceilingKeys = Object.keys(character.values).filter((key) => key.startsWith(MAX))
  return ceilingKeys.map((ceilingKey) => ({
    key: ceilingKey.slice(MAX.length),
    ceilingKey,
    ceiling: (owner) => numberOf(owner, ceilingKey) ?? 0,
    ...(ceilingKey === 'max hp' && { vital: true }),
  }))
}

export function gamePools(game: Game | undefined, { caster }: Character): Pool[] {
  const isCastersOwn = ({ key }: Pool) => game?.casterFields.some((field) => field.key === key && field.casters)
  return game?.pools.filter((pool) => caster || !isCastersOwn(pool)) ?? []
}

export const poolsOf = (world: World, character: Character): Pool[] => [
  ...gamePools(gameOf(world, character), character),
  ...ownPools(character).filter(({ key }) => key in character.values),
]

export const poolOf = (world: World, character: Character, key: string): Pool | undefined =>
  poolsOf(world, character).find((pool) => pool.key === key)

/** Where a pool stands when nothing has been spent or suffered. */
export function restingValue(world: World, character: Character, pool: Pool): number {
  const field = fieldOf(world, character, pool.key)
  return pool.rises && field.type === 'number' ? field.min : pool.ceiling(character)
}

export function metersOf(world: World, character: Character): Meter[] {
  const pools = poolsOf(world, character).filter((pool) => pool.applies?.(world, character) ?? true)
  return pools.map((pool) => {
    const value = numberOf(character, pool.key) ?? 0
    const note = pool.note?.(character)
    return {
      key: pool.key,
      label: fieldOf(world, character, pool.key).label,
      value,
      max: Math.max(value, pool.ceiling(character)),
      ...(note && { note }),
      ...(pool.rises && { rising: { from: restingValue(world, character, pool) } }),
    }
  })
}
