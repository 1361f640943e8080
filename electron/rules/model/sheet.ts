import type { Field, Value } from '../../../shared/fields'
import type { Block, Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { capitalised } from '../../../shared/text'
import { listField, numberField, toggleField } from './fields'
import { gameById, gameOf } from './game'
import type { World } from '../engine/play'
import { inOrder, lookUp, type Character, type Effect } from './state'

const COMMON_FIELDS: Field[] = [
  toggleField('npc', 'NPC', false, { hint: 'On another side, and hidden from the players until revealed.' }),
  listField('equipment', 'Equipment', { aliases: ['gear', 'items'] }),
  toggleField('unconscious', 'Unconscious', false, { running: true }),
  toggleField('dead', 'Dead', false, { running: true }),
  toggleField('lost', 'Lost to the void', false, { running: true }),
  toggleField('away', 'Away', false, { running: true }),
  toggleField('revealed', 'Revealed to the players', false, { running: true }),
]

/** A number that the GM gives a character beyond their game's fields. */
export const extraField = (key: string): Field =>
  numberField(
    key,
    capitalised(key).replace(/\b(hp|ddm)\b/gi, (word) => word.toUpperCase()),
    [0, 0, LIMITS.number],
  )

export const isExtraKey = (key: string): boolean => /^\p{Ll}[\p{Ll} ]{0,40}$/u.test(key) && !(key in {})

export const gameFields = (world: Pick<World, 'games'>, game: string | null): Field[] => [
  ...(gameById(world, game)?.casterFields ?? []),
  ...COMMON_FIELDS,
]

export function fieldsOf(world: World, character: Character): Field[] {
  const declared = gameFields(world, character.game)
  const extras = Object.keys(character.values).filter((key) => !declared.some((field) => field.key === key))
  return [...extras.map(extraField), ...declared]
}

export const valueOf = (character: Character, key: string): Value | undefined => lookUp(character.values, key)

export function numberOf(character: Character, key: string): number | undefined {
  const value = valueOf(character, key)
  return typeof value === 'number' ? value : undefined
}

export const stat = (character: Character, key: string): number => numberOf(character, key) ?? 0

export const is = (character: Character, key: string): boolean => valueOf(character, key) === true

export const itemsIn = (value: Value | undefined): string[] => (Array.isArray(value) ? [...value] : [])

/** A non-caster's number is a resource when it has a `max` beside it. */
export function ceilingsOf(world: World, character: Character): Record<string, number> {
  const tops = Object.keys(character.values).filter((key) => key.startsWith('max '))
  const extras = Object.fromEntries(tops.map((key) => [key.slice('max '.length), stat(character, key)]))
  return { ...extras, ...gameOf(world, character)?.ceilings(character) }
}

export const isGone = (character: Character): boolean => is(character, 'dead') || is(character, 'lost')

export const isPresent = (character: Character): boolean => !isGone(character) && !is(character, 'away')

/** The word for someone who is out of action. */
export function downWord(world: World, character: Character): string | undefined {
  if (is(character, 'dead')) return 'dead'
  if (is(character, 'lost')) return 'lost to the void'
  if (is(character, 'unconscious')) return 'unconscious'
  if (character.game) return gameOf(world, character)?.downed?.(character)
  return numberOf(character, 'hp') === 0 ? 'unconscious' : undefined
}

export const everyone = (world: World): Character[] => inOrder(world.state.characters)

export const castersOf = (world: World, game: string): Character[] =>
  everyone(world).filter((character) => character.game === game)

export const characterOf = (world: World, id: string | undefined): Character | undefined =>
  id === undefined ? undefined : lookUp(world.state.characters, id)

export const allEffects = (world: World): Effect[] => inOrder(world.state.effects)

export const sitsOn = (effect: Effect, character: Character): boolean =>
  effect.targets.some(({ id }) => id === character.id)

export const blockedBy = (world: World, character: Character, block: Block): Effect | undefined =>
  Object.values(world.state.effects).find((effect) => effect.blocks.includes(block) && sitsOn(effect, character))

export const knownSpells = (world: World, character: Character): Spell[] =>
  Object.keys(character.spells)
    .flatMap((id) => world.state.spells[id] ?? [])
    .toSorted((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))

export const tallyOf = (caster: Character, spell: Spell): Character['spells'][string] =>
  caster.spells[spell.id] ?? { casts: 0, locked: false }

/** Why they can do nothing at all just now. */
export function cannotAct(world: World, character: Character): string | undefined {
  const word = is(character, 'away') ? 'away' : downWord(world, character)
  return word && `${character.name} is ${word}.`
}
