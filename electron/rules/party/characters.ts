import { defaultsOf, type Field, type Value, type Values } from '../../../shared/fields'
import { LIMITS } from '../../../shared/limits'
import { fold, listOf } from '../../../shared/text'
import { newId, refuse, type Play, type Procedure, type World } from '../engine/play'
import { record } from '../engine/recording'
import {
  afterChange,
  fieldNamed,
  isChange,
  nameProblem,
  sameValue,
  spokenName,
  textField,
  valueProblem,
} from '../model/fields'
import { gameById, gameOf, type Game } from '../model/game'
import { gamePools, restingValue } from '../model/pools'
import {
  allEffects,
  everyone,
  extraField,
  fieldsOf,
  gamesInPlay,
  isExtraKey,
  numberOf,
  sheetFields,
} from '../model/sheet'
import type { Character } from '../model/state'
import { endEffect, release } from '../time/effects'
import { AWAKE } from '../time/sleep'
import { change } from './changes'
import { affecting } from './harm'

export function checkName(world: World, name: string, self?: Character): void {
  const problem = nameProblem(name)
  if (problem) refuse(problem)
  const namesake = everyone(world).find((other) => other.id !== self?.id && fold(other.name) === fold(name))
  if (namesake) refuse(`There is already a character called ${namesake.name}.`)
}

const spoken = (key: string) => spokenName(textField(key, key))

/** The values under the keys of these fields, or as numbers of the GM's own, each checked. `from` is what a sign changes. */
function checkedValues(fields: Field[], given: Values, from: Values = {}): Values {
  const pairs = Object.entries(given).map(([name, value]) => {
    const field = fieldNamed(fields, name) ?? (isExtraKey(spoken(name)) ? extraField(spoken(name)) : undefined)
    if (!field)
      refuse(
        `There is no “${name}” to set. Try ${listOf(
          fields.map(({ label }) => label),
          'or',
        )}.`,
      )
    const to = field.type === 'number' ? afterChange(value, from[field.key]) : value
    const problem = valueProblem(field, to)
    return problem ? refuse(problem) : [field.key, to]
  })
  return Object.fromEntries(pairs) as Values
}

/** Whether a number of that name runs down in play, in any game. */
const isResource = (world: World, name: string) =>
  name === 'hp' || world.games.some(({ pools }) => pools.some(({ key, rises }) => key === name && !rises))

/** A non-caster has the meters of the campaign's game, unless the GM names others. */
export function nonCasterGame(world: World, given: Values): Game | undefined {
  const named = Object.keys(given).map((key) => spoken(key).replace(/^max /, ''))
  const meters = named.filter((name) => isResource(world, name))
  const holdsAll = (game: Game) => meters.every((name) => fieldNamed(sheetFields(game, false), name))
  const isNamed = ({ pools }: Game) => pools.some(({ key, vital }) => vital && key !== 'hp' && named.includes(key))
  return [...gamesInPlay(world).slice(0, 1), ...world.games.filter(isNamed)].find(holdsAll)
}

/** A number of the GM's own that runs down gets a ceiling, and so a meter. */
function giveCeilings(world: World, character: Character, keys: string[]): void {
  const declared = sheetFields(gameOf(world, character), character.caster)
  for (const key of keys.filter((each) => isResource(world, each) && !fieldNamed(declared, each)))
    character.values[`max ${key}`] ??= numberOf(character, key) ?? 0
}

/** Gives the character a game's sheet. A resource that is given is also its own ceiling, and any other starts full. */
function fillSheet(world: World, character: Character, game: Game | undefined, asGiven: Values): void {
  const given = checkedValues(sheetFields(game, character.caster), asGiven)
  const values: Values = { ...structuredClone(defaultsOf(sheetFields(game, character.caster))), ...given }
  Object.assign(character, { game: game?.id ?? null, values })
  for (const key of Object.keys(given)) if (key.startsWith('max ')) values[key.slice('max '.length)] ??= given[key] ?? 0
  for (const { key, ceilingKey } of game?.pools ?? [])
    if (ceilingKey && key in given && !(ceilingKey in given)) values[ceilingKey] = Math.max(1, Number(given[key]))
  for (const pool of gamePools(game, character))
    if (!(pool.key in given)) values[pool.key] = restingValue(world, character, pool)
  giveCeilings(world, character, Object.keys(given))
}

/** Non-casters who came before the campaign had a game take its sheet, where their numbers fit it. */
function enrolNonCasters(play: Play): void {
  for (const character of everyone(play).filter(({ game }) => !game)) {
    const values: Values = { ...character.values, equipment: [...character.values.equipment] }
    const game = nonCasterGame(play, values)
    const fits = ([name, value]: [string, Value]) =>
      !valueProblem(fieldNamed(sheetFields(game, character.caster), name) ?? extraField(name), value)
    if (game && Object.entries(values).every(fits)) fillSheet(play, character, game, values)
  }
}

/** With a game, a caster of it. */
export function addCharacter(play: Play, name: string, gameId: string | null, given: Values): Character {
  const game = gameId
    ? (gameById(play, gameId) ?? refuse(`There is no game called “${gameId}”.`))
    : nonCasterGame(play, given)
  if (everyone(play).length >= LIMITS.characters) refuse(`A campaign is limited to ${LIMITS.characters} characters.`)
  checkName(play, name)
  const isFirstCaster = gameId !== null && gamesInPlay(play).length === 0
  const character = {
    id: newId(play, 'c'),
    name,
    caster: gameId !== null,
    spells: {},
    sleep: { ...AWAKE },
  } as Character
  fillSheet(play, character, game, given)
  play.state.characters[character.id] = character
  if (gameId && game) play.state.rules.round ??= game.round
  if (isFirstCaster) enrolNonCasters(play)
  return character
}

/** Sets values by hand, above their ceilings too. */
export function* setValues(play: Play, character: Character, given: Values): Procedure {
  const values = checkedValues(fieldsOf(play, character), given, character.values)
  const keys = Object.keys(values).filter((key) => !sameValue(values[key], character.values[key]))

  yield* affecting(play, character, () => {
    for (const [key, to] of Object.entries(values))
      change(play, character, key, to, isChange(given[key]) ? {} : { resets: true })
    giveCeilings(play, character, keys)

    return gameOf(play, character)?.afterSet?.(play, character, keys)
  })
}

export function rename(play: Play, character: Character, name: string): void {
  if (name === character.name) return
  checkName(play, name, character)
  const from = character.name
  character.name = name
  record(play, { type: 'change', label: 'Name', from, to: name, ref: [character.id, 'name'] }, character)
}

export function removeCharacter(play: Play, character: Character): void {
  for (const effect of allEffects(play)) {
    const target = effect.targets.find(({ id }) => id === character.id)
    if (effect.owner === character.id) endEffect(play, effect)
    else if (target) release(play, effect, target)
  }
  delete play.state.characters[character.id]
}
