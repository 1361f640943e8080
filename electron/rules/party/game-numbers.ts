import type { Field, Option } from '../../../shared/fields'
import { askNumber, SKIP } from '../engine/asking'
import { say, type Subject } from '../engine/phrase'
import type { Play, Procedure } from '../engine/play'
import { note } from '../engine/recording'
import { spokenName } from '../model/fields'
import { gameById } from '../model/game'
import { characterOf, numberOf } from '../model/sheet'
import type { Character } from '../model/state'
import { adjust, change } from './changes'

/** Where a game's number is kept. Games use one word on different scales, so another game's character keeps it apart. */
export function keyIn(game: string, character: Character, field: Field): string {
  if (character.game === game) return field.key
  return character.game ? `${game} ${spokenName(field)}` : spokenName(field)
}

/**
 * A number that a game's rule needs: asked for the first time, and remembered. Given a way out, the GM may take it, or
 * leave the answer empty, and there is no number.
 */
export function* findNumber(play: Play, game: string, who: Subject, field: Field, wayOut?: Option) {
  const character = characterOf(play, who.id)
  const key = character ? keyIn(game, character, field) : ''
  const held = character && numberOf(character, key)
  if (held !== undefined || field.type !== 'number') return held
  const bounds = { min: field.min, max: field.max }
  const ifEmpty = wayOut ? { optional: true, options: [wayOut] } : { default: field.default }
  const topic = `number ${field.key} ${who.id ? '' : who.name}`
  const given = yield* askNumber(topic, say`What is ${who}’s ${field.label}?`, { ...bounds, ...ifEmpty })
  if (character && given !== undefined) change(play, character, key, given, { resets: true })
  return given
}

export function* needNumber(play: Play, game: string, who: Subject, field: Field): Procedure<number> {
  return (yield* findNumber(play, game, who, field)) ?? 0
}

/** Moves one of a game's numbers on anyone. Someone with another sheet is asked for it, and may be left without. */
export function* moveNumber(play: Play, game: string, character: Character, field: Field, by: number): Procedure {
  const key = keyIn(game, character, field)
  const isNew = numberOf(character, key) === undefined
  const value = yield* findNumber(play, game, character, field, SKIP)
  if (value === undefined) return note(play, `${by < 0 ? 'loses' : 'gains'} ${Math.abs(by)} ${field.label}`, character)
  const isPool = gameById(play, game)?.pools.some((pool) => pool.key === field.key && !pool.rises)
  if (isNew && isPool) character.values[`max ${key}`] = value
  adjust(play, character, key, by)
}
