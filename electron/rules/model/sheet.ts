import type { Field, Value } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { capitalised, fold } from '../../../shared/text'
import type { World } from '../engine/play'
import { numberField } from './fields'
import { gameOf, type Game } from './game'
import { inOrder, lookUp, STATUS_FIELDS, type Character, type Effect, type Target } from './state'

/** A number that the GM gives a character beyond their game's fields. */
export function extraField(key: string): Field {
  const label = capitalised(key).replace(/\b[^aeiouy\s]{2,3}\b/gi, (initials) => initials.toUpperCase())
  return numberField(key, label, [0, 0, LIMITS.number])
}

export const isExtraKey = (key: string): boolean => /^\p{Ll}[\p{Ll} ]{0,40}$/u.test(key) && !(key in {})

export const sheetFields = (game: Game | undefined, caster: boolean): Field[] => [
  ...(game?.casterFields.filter((field) => caster || !field.casters) ?? []),
  ...STATUS_FIELDS,
]

export function fieldsOf(world: World, character: Character): Field[] {
  const declared = sheetFields(gameOf(world, character), character.caster)
  const extras = Object.keys(character.values).filter((key) => !declared.some((field) => field.key === key))
  return [...extras.map(extraField), ...declared]
}

export const fieldOf = (world: World, character: Character, key: string): Field =>
  sheetFields(gameOf(world, character), character.caster).find((field) => field.key === key) ?? extraField(key)

export const valueOf = (character: Character, key: string): Value | undefined => lookUp(character.values, key)

export function numberOf(character: Character, key: string): number | undefined {
  const value = valueOf(character, key)
  return typeof value === 'number' ? value : undefined
}

export const itemsIn = (value: Value | undefined): string[] => (Array.isArray(value) ? [...value] : [])

export const isGone = ({ values }: Character): boolean => values.dead || values.lost
export const isPresent = (character: Character): boolean => !isGone(character) && !character.values.away
export const isHidden = ({ values }: Character): boolean => values.npc && !values.revealed

export const everyone = (world: World): Character[] => inOrder(world.state.characters)

export const characterOf = (world: World, id: string | undefined): Character | undefined =>
  lookUp(world.state.characters, id)

export const castersOf = (world: World, game: string): Character[] =>
  everyone(world).filter((character) => character.caster && character.game === game)

/** The games that casters follow, the party's first. The first of them is the campaign's game. */
export function gamesInPlay(world: World): Game[] {
  const casters = everyone(world).filter(({ caster }) => caster)
  const partyFirst = casters.toSorted((a, b) => Number(a.values.npc) - Number(b.values.npc))
  return [...new Set(partyFirst.flatMap((caster) => gameOf(world, caster) ?? []))]
}

export const allEffects = (world: World): Effect[] => inOrder(world.state.effects)

export const sitsOn = (effect: Effect, character: Character): boolean =>
  effect.targets.some(({ id }) => id === character.id)

export const knownSpells = (world: World, character: Character): Spell[] =>
  Object.keys(character.spells)
    .flatMap((id) => world.state.spells[id] ?? [])
    .toSorted((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))

/** A character's present name, or the name given for someone off the board. */
export const nameOf = (world: World, target: Target): string => characterOf(world, target.id)?.name ?? target.name

export const asTarget = ({ id, name }: Character): Target => ({ id, name })

export const isSameTarget = (a: Target, b: Target): boolean =>
  a.id || b.id ? a.id === b.id : fold(a.name) === fold(b.name)
