import type { Value } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { askNumber } from '../engine/asking'
import { endEffect } from '../time/effects'
import { isHidden, record, type Play, type Procedure } from '../engine/play'
import { allEffects, ceilingsOf, downWord, extraField, fieldsOf, isGone, numberOf, stat, valueOf } from '../model/sheet'
import { wake } from '../time/sleep'
import type { Character } from '../model/state'

function labelOf(play: Play, character: Character, key: string): string {
  const field = fieldsOf(play, character).find((each) => each.key === key) ?? extraField(key)
  return field.type === 'toggle'
    ? field.label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())
    : field.label
}

function fall(play: Play, character: Character): void {
  for (const game of play.games) game.afterFall?.(play, character)
  if (!isGone(character)) return
  wake(play, character)
  for (const effect of allEffects(play)) {
    const theirsAlone = effect.kind === 'study' || (effect.kind === 'mishap' && effect.alarm === undefined)
    if (effect.owner === character.id && theirsAlone) endEffect(play, effect)
  }
}

/** Sets one of a character's values, logs it, and settles what follows if that puts them out of action. */
export function change(play: Play, character: Character, key: string, to: Value): void {
  const held = valueOf(character, key) ?? ''
  const from = Array.isArray(held) ? [...held] : held
  if (JSON.stringify(from) === JSON.stringify(to)) return
  const wasDown = downWord(play, character)
  const wasHidden = isHidden(character)
  character.values[key] = to
  if (isHidden(character) && !wasHidden)
    for (const effect of allEffects(play)) if (effect.owner === character.id) effect.shown = 'nothing'
  record(play, { type: 'change', label: labelOf(play, character, key), from, to, ref: [character.id, key] }, character)
  const nowDown = downWord(play, character)
  if (nowDown && nowDown !== wasDown) fall(play, character)
}

/** Moves a number within its range, and returns how far it really moved. */
export function adjust(play: Play, character: Character, key: string, by: number): number {
  const field = fieldsOf(play, character).find((each) => each.key === key)
  if (field?.type !== 'number') return 0
  const from = stat(character, key)
  const top = Math.min(field.max, ceilingsOf(play, character)[key] ?? Infinity)
  const to = Math.max(field.min, Math.min(top, from + by))
  change(play, character, key, to)
  return to - from
}

/** Sets how often a spell has been cast. The log shows it under `label`, counted from `base`. */
export function setCasts(play: Play, caster: Character, spell: Spell, casts: number, label: string, base = 0): void {
  const tally = caster.spells[spell.id]
  if (!tally || tally.casts === casts) return
  const ref: [string, string] = [caster.id, `casts:${spell.id}`]
  record(
    play,
    { type: 'change', label: `${spell.name} ${label}`, from: base + tally.casts, to: base + casts, ref },
    caster,
  )
  tally.casts = casts
}

export function setLocked(play: Play, caster: Character, spell: Spell, locked: boolean): void {
  const tally = caster.spells[spell.id]
  if (!tally || tally.locked === locked) return
  const ref: [string, string] = [caster.id, `locked:${spell.id}`]
  record(play, { type: 'change', label: `locked out of ${spell.name}`, from: !locked, to: locked, ref }, caster)
  tally.locked = locked
}

export function setKnown(play: Play, caster: Character, spell: Spell, known: boolean): void {
  if (known === Object.hasOwn(caster.spells, spell.id)) return
  if (known) caster.spells[spell.id] = { casts: 0, locked: false }
  else delete caster.spells[spell.id]
  const ref: [string, string] = [caster.id, `knows:${spell.id}`]
  record(play, { type: 'change', label: `knows ${spell.name}`, from: !known, to: known, ref }, caster)
}

/** Where a game's number is kept. Games use one word on different scales, so another game's caster keeps it apart. */
export const keyIn = (game: string, character: Character, key: string): string =>
  character.game === null || character.game === game ? key : `${game} ${key}`

/** A number that a rule needs: asked for the first time, and remembered. */
export function* needNumber(
  play: Play,
  character: Character,
  key: string,
  label: string,
  max?: number,
): Procedure<number> {
  const held = numberOf(character, key)
  if (held !== undefined) return held
  const given = (yield* askNumber(`What is ${character.name}’s ${label}?`, max ? { max } : {})) ?? 0
  change(play, character, key, given)
  return given
}
