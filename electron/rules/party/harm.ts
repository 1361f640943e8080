import { askNumber } from '../engine/asking'
import { adjust, change } from './changes'
import { gameOf, type Harm } from '../model/game'
import { note, type Play, type Procedure } from '../engine/play'
import { isPresent, numberOf, stat } from '../model/sheet'
import { wake } from '../time/sleep'
import type { Character } from '../model/state'

/** Takes damage from Stamina, then from Health, at whose end is death. */
export function drainStaminaThenHealth(play: Play, character: Character, amount: number): void {
  const absorbed = -adjust(play, character, 'stamina', -amount)
  adjust(play, character, 'health', absorbed - amount)
  if (stat(character, 'health') === 0) change(play, character, 'dead', true)
}

export function restoreHealthThenStamina(play: Play, character: Character, amount: number): void {
  adjust(play, character, 'stamina', amount - adjust(play, character, 'health', amount))
}

const hasHealth = (character: Character) => numberOf(character, 'health') !== undefined

function* damageNonCaster(play: Play, character: Character, amount: number): Procedure {
  if (hasHealth(character)) return drainStaminaThenHealth(play, character, amount)
  if (numberOf(character, 'hp') === undefined) {
    const details = ['Leave it empty to log the damage without tracking it.']
    const hp = yield* askNumber(`How many hit points does ${character.name} have?`, { min: 1, optional: true, details })
    if (hp === undefined) return note(play, `takes ${amount} damage`, character)
    Object.assign(character.values, { hp, 'max hp': Math.max(hp, stat(character, 'max hp')) })
  }
  adjust(play, character, 'hp', -amount)
}

export function* damage(play: Play, character: Character, harm: Harm): Procedure {
  if (harm.amount <= 0 || !isPresent(character)) return
  if (character.sleep.since !== null) note(play, 'is woken', character)
  wake(play, character)
  const game = gameOf(play, character)
  if (game) game.damage(play, character, harm)
  else yield* damageNonCaster(play, character, harm.amount)
}

export function heal(play: Play, character: Character, harm: Harm): void {
  if (harm.amount <= 0 || !isPresent(character)) return
  const game = gameOf(play, character)
  if (game) game.heal(play, character, harm)
  else if (hasHealth(character)) restoreHealthThenStamina(play, character, harm.amount)
  else adjust(play, character, 'hp', harm.amount)
}
