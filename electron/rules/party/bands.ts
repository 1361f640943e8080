import type { Values } from '../../../shared/fields'
import { fold } from '../../../shared/text'
import type { Play, World } from '../engine/play'
import { fieldNamed } from '../model/fields'
import { gameOf } from '../model/game'
import { poolsOf } from '../model/pools'
import { freshMemory } from '../model/saved-state'
import { everyone, fieldsOf } from '../model/sheet'
import type { Character } from '../model/state'
import { addCharacter } from './characters'

const NUMBERED = /^(.*\S) (\d+)$/

/** `Ghoul` for Ghoul 3. */
export const bandName = ({ name }: Character): string | undefined => NUMBERED.exec(name)?.[1]

/** Those who were added under that name, numbered. */
export const bandOf = (world: World, name: string): Character[] =>
  everyone(world).filter((character) => fold(bandName(character) ?? '') === fold(name))

/** The names for more of them, which carry on from the highest number in use. */
function namesForMore(world: World, name: string, count: number): string[] {
  const band = bandOf(world, name)
  const first = everyone(world).some((character) => fold(character.name) === fold(name)) ? 1 : 0
  const highest = Math.max(first, ...band.map((member) => Number(NUMBERED.exec(member.name)?.[2])))
  const spelling = (band[0] && bandName(band[0])) ?? name
  return Array.from({ length: count }, (_, index) => `${spelling} ${highest + index + 1}`)
}

/** One more of a band is like the last of it, unhurt, except as the GM says. */
function sheetLike(world: World, model: Character, given: Values): Values {
  const fields = fieldsOf(world, model)
  const isGiven = (key: string | undefined) => Object.keys(given).some((name) => fieldNamed(fields, name)?.key === key)
  const isPart = (key: string) =>
    poolsOf(world, model).some((pool) => pool.key === key || (pool.ceilingKey === key && isGiven(pool.key)))
  const kept = fields.filter(
    ({ key, running }) => (!running || key === 'revealed') && key in model.values && !isPart(key) && !isGiven(key),
  )
  return {
    ...Object.fromEntries(
      kept.map(({ key }) => [key, key === 'equipment' ? [...model.values.equipment] : model.values[key]]),
    ),
    ...given,
  } as Values
}

/** With a count, or where there is already a band of that name, the newcomers are numbered. */
export function addCharacters(
  play: Play,
  name: string,
  game: string | null,
  given: Values,
  count?: number,
): Character[] {
  const band = bandOf(play, name)
  if (count === undefined && band.length === 0) return [addCharacter(play, name, game, given)]
  const model = band.findLast((member) => !game || (member.caster && member.game === game))
  const values = model ? sheetLike(play, model, given) : given
  return namesForMore(play, name, count ?? 1).map((numbered) => {
    const character = addCharacter(play, numbered, game ?? (model?.caster ? model.game : null), structuredClone(values))
    for (const id of Object.keys(model?.spells ?? {})) character.spells[id] = freshMemory(gameOf(play, character))
    return character
  })
}
