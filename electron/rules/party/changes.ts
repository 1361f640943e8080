import type { Value } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import type { EventOf } from '../../../shared/log'
import type { Play } from '../engine/play'
import { record } from '../engine/recording'
import { lostWord } from '../model/conditions'
import { sameValue } from '../model/fields'
import { gameOf, type KeyOf } from '../model/game'
import { gamePools, poolOf, restingValue } from '../model/pools'
import { freshMemory } from '../model/saved-state'
import { fieldOf, isGone, knownSpells, numberOf, valueOf } from '../model/sheet'
import type { Character } from '../model/state'

type ChangeExtras = Pick<EventOf<'change'>, 'resets' | 'held'>

const RESETS: ChangeExtras = { resets: true }

function labelOf(play: Play, character: Character, key: string): string {
  if (key === 'lost') return lostWord(play)
  const { type, label } = fieldOf(play, character, key)
  return type === 'toggle' ? label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()) : label
}

/** Sets one of a character's values and logs it. Whatever might put them out of action goes through `affecting`. */
export function change<Of extends Character, Key extends KeyOf<Of>>(
  play: Play,
  character: Of,
  key: Key,
  to: NonNullable<Of['values'][Key]>,
  extras?: ChangeExtras,
): void {
  const held = valueOf(character, key) ?? ''
  const from = Array.isArray(held) ? [...held] : held
  if (sameValue(from, to)) return
  Object.assign(character.values, { [key]: to })
  const label = labelOf(play, character, key)
  record(play, { type: 'change', label, from, to, ref: [character.id, key], ...extras }, character)
}

/** Moves a number within its range, and returns how far it really moved. One set above its ceiling stays there. */
export function adjust<Of extends Character>(play: Play, character: Of, key: KeyOf<Of>, by: number): number {
  const field = fieldOf(play, character, key)
  const from = numberOf(character, key)
  if (field.type !== 'number' || from === undefined) return 0
  const pool = poolOf(play, character, key)
  const ceiling = pool && !pool.rises ? Math.min(field.max, pool.ceiling(character)) : field.max
  const to = Math.max(field.min, Math.min(Math.max(from, ceiling), from + by))
  change<Character, string>(play, character, key, to)
  return to - from
}

/** Sets one thing that a caster remembers about a spell. */
export function remember<Of extends Character, Key extends keyof Of['spells'][string] & string>(
  play: Play,
  caster: Of,
  spell: Spell,
  key: Key,
  to: Of['spells'][string][Key],
  extras?: ChangeExtras,
): void {
  const declared = gameOf(play, caster)?.memory.find((memory) => memory.key === key)
  const memory = caster.spells[spell.id]
  const from = memory?.[key]
  if (!declared || !memory || from === undefined || from === to) return
  const told = (value: Value) => (typeof value === 'number' ? value + (declared.base?.(spell) ?? 0) : value)
  const event = { label: declared.label(spell), from: told(from), to: told(to), ...extras }
  if (declared.words) Object.assign(event, { words: declared.words(spell, to) })
  record(play, { type: 'change', ...event, ref: [caster.id, `${key}:${spell.id}`] }, caster, [spell.id])
  Object.assign(memory, { [key]: to })
}

export function setKnown(play: Play, caster: Character, spell: Spell, known: boolean): void {
  if (known === Object.hasOwn(caster.spells, spell.id)) return
  if (known) caster.spells[spell.id] = freshMemory(gameOf(play, caster))
  else delete caster.spells[spell.id]
  const event = { label: `knows ${spell.name}`, from: !known, to: known }
  record(play, { type: 'change', ...event, ref: [caster.id, `knows:${spell.id}`] }, caster, [spell.id])
}

/** Refills the pools, and refreshes the memories, that this reset brings back. */
export function refill(play: Play, characters: Character[], reset: string): void {
  if (!play.heading.resets?.includes(reset)) play.heading.resets = [...(play.heading.resets ?? []), reset]
  for (const character of characters) {
    const game = gameOf(play, character)
    for (const pool of gamePools(game, character)) {
      const amount = isGone(character) ? undefined : pool.refills?.[reset]
      if (amount === 'whole') change(play, character, pool.key, restingValue(play, character, pool), RESETS)
      else if (amount) adjust(play, character, pool.key, pool.rises ? -amount : amount)
    }
    for (const { key, resetBy, default: fresh } of game?.memory ?? []) {
      const isWorn = resetBy === reset && Object.values(character.spells).some((memory) => memory[key] !== fresh)
      if (!isWorn || game?.withholds?.(play, character)) continue
      for (const spell of knownSpells(play, character)) remember(play, character, spell, key, fresh, RESETS)
    }
  }
}
