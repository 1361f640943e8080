import type { World } from '../engine/play'
import { poolOf } from './pools'
import { isHidden } from './sheet'
import { lookUp, type Character, type Session, type State } from './state'

export const sessionId = ({ number }: Pick<Session, 'number'>): string => `session-${number}`

/** Whether the players are kept from knowing of that character, effect or session's title. */
export function isConcealed(state: State, id: string): boolean {
  const character = lookUp(state.characters, id)
  if (character) return isHidden(character)
  return lookUp(state.effects, id)?.shown === 'nothing' || state.withdrawn.includes(id)
}

/** Whether the players may not be told of these things together: one is hidden, or a foe is at work on an illusion. */
export function isSecret(state: State, ids: string[], who?: string): boolean {
  const isIllusion = (id: string) => lookUp(state.spells, id)?.tags.includes('illusion')
  const isFoe = lookUp(state.characters, who)?.values.npc === true
  return [...ids, ...(who ? [who] : [])].some((id) => isConcealed(state, id)) || (isFoe && ids.some(isIllusion))
}

/** The campaign without its hidden effects, so that not even their consequences show. */
export function withoutHidden(world: World): World {
  const effects = Object.entries(world.state.effects).filter(([, { shown }]) => shown !== 'nothing')
  return { ...world, state: { ...world.state, effects: Object.fromEntries(effects) } }
}

/** Whether the players see that value on the character's card. Of a foe they see only how hurt they are. */
export function isOnPlayersCard(world: World, character: Character, key: string): boolean {
  const pool = poolOf(world, character, key)
  if (pool) return pool.vital ?? !character.values.npc
  return ['dead', 'lost', 'unconscious'].includes(key)
}
