import { defaultsOf, type Field, type Values } from '../../../shared/fields'
import { LIMITS } from '../../../shared/limits'
import { capitalised, fold, listOf } from '../../../shared/text'
import { adjust, change } from './changes'
import { nameProblem, valueProblem } from '../model/fields'
import { gameById, gameOf } from '../model/game'
import { newId, refuse, type Play, type World } from '../engine/play'
import { ceilingsOf, everyone, extraField, fieldsOf, gameFields, isExtraKey, numberOf, stat } from '../model/sheet'
import { AWAKE } from '../time/sleep'
import type { Character } from '../model/state'

/** A non-caster's numbers that run down in play, and so are given a `max` and a meter. */
const RESOURCES = ['hp', 'stamina', 'health', 'luck']

export function checkName(world: World, name: string, self?: Character): void {
  const problem = nameProblem(name)
  if (problem) refuse(problem)
  const namesake = everyone(world).find((other) => other.id !== self?.id && fold(other.name) === fold(name))
  if (namesake) refuse(`There is already a character called ${namesake.name}.`)
}

function checkValues(fields: Field[], values: Values, takesExtras: boolean): void {
  for (const [key, value] of Object.entries(values)) {
    const field =
      fields.find((each) => each.key === key) ?? (takesExtras && isExtraKey(key) ? extraField(key) : undefined)
    const problem = field
      ? valueProblem(field, value)
      : `There is no “${key}” to set. Try ${listOf(
          fields.map(({ label }) => label),
          'or',
        )}.`
    if (problem) refuse(problem)
  }
}

const maxKeyOf = (character: Character, key: string) => (character.game ? `max${capitalised(key)}` : `max ${key}`)

function checkCeilings(world: World, character: Character, keys: string[]): void {
  for (const [key, ceiling] of Object.entries(ceilingsOf(world, character))) {
    if (!keys.includes(key) || stat(character, key) <= ceiling) continue
    const label = fieldsOf(world, character).find((field) => field.key === key)?.label
    const raisable = numberOf(character, maxKeyOf(character, key)) !== undefined
    const advice = raisable ? ` Raise that first: set ${character.name} max ${key} ${stat(character, key)}` : ''
    refuse(`${character.name}’s ${label} cannot pass its maximum of ${ceiling}.${advice}`)
  }
}

export function addCharacter(play: Play, name: string, gameId: string | null, given: Values): Character {
  const game = gameById(play, gameId)
  if (gameId && !game) refuse(`There is no game called “${gameId}”.`)
  if (everyone(play).length >= LIMITS.characters) refuse(`A campaign is limited to ${LIMITS.characters} characters.`)
  checkName(play, name)
  const fields = gameFields(play, gameId)
  checkValues(fields, given, !game)

  const values = { ...structuredClone(defaultsOf(fields)), ...given }
  const character: Character = { id: newId(play, 'c'), name, game: gameId, values, spells: {}, sleep: { ...AWAKE } }
  for (const key of game ? Object.keys(game.ceilings(character)) : RESOURCES) {
    const maxKey = maxKeyOf(character, key)
    const [start, top] = [given[key], game && fields.find((field) => field.key === maxKey)]
    if (start === undefined || maxKey in given || (game && !top)) continue
    values[maxKey] = top?.type === 'number' ? Math.max(top.min, Number(start)) : start
  }
  for (const [key, ceiling] of Object.entries(ceilingsOf(play, character))) if (!(key in given)) values[key] = ceiling
  checkCeilings(play, character, Object.keys(given))
  if (game) play.state.rules.round ??= game.round
  play.state.characters[character.id] = character
  return character
}

/** Sets values by hand, keeping every resource within its ceiling. */
export function setValues(play: Play, character: Character, values: Values): void {
  checkValues(fieldsOf(play, character), values, !character.game)
  const keys = Object.keys(values).filter(
    (key) => JSON.stringify(values[key]) !== JSON.stringify(character.values[key]),
  )
  for (const [key, value] of Object.entries(values)) change(play, character, key, value)
  if (!character.game)
    for (const key of RESOURCES) if (keys.includes(key)) character.values[`max ${key}`] ??= stat(character, key)
  checkCeilings(play, character, keys)
  settleValues(play, character, keys)
}

/** What follows from those values having moved: resources drop to their ceilings, and the game has its say. */
export function settleValues(play: Play, character: Character, keys: string[]): void {
  for (const key of Object.keys(ceilingsOf(play, character))) adjust(play, character, key, 0)
  gameOf(play, character)?.afterSet?.(play, character, keys)
}

/** What the schema cannot see: whether a saved character's values fit their game. */
export function characterProblem(world: World, character: Character): string | undefined {
  if (character.game && !gameOf(world, character)) return `There is no game called “${character.game}”.`
  const lostSpell = Object.keys(character.spells).find((id) => !Object.hasOwn(world.state.spells, id))
  if (lostSpell) return `The spell “${lostSpell}” is not in the library.`
  return fieldsOf(world, character)
    .map((field) => valueProblem(field, character.values[field.key]))
    .find(Boolean)
}
