import { askNumber } from '../engine/asking'
import { say } from '../engine/phrase'
import { take, type Play, type Procedure, type Step } from '../engine/play'
import { note } from '../engine/recording'
import { downWord } from '../model/conditions'
import { gameOf, type Harm } from '../model/game'
import { poolsOf } from '../model/pools'
import { allEffects, isGone, isPresent, numberOf } from '../model/sheet'
import type { Character } from '../model/state'
import { endEffect, release } from '../time/effects'
import { disturb, wake } from '../time/sleep'
import { adjust, change } from './changes'
import { markFall } from './falls'

function* fall(play: Play, character: Character): Procedure {
  for (const game of play.games) yield* take(game.afterFall?.(play, character))
  if (!isGone(character)) return
  wake(play, character)
  for (const effect of allEffects(play)) {
    const theirsAlone = effect.kind === 'study' || (effect.kind === 'mishap' && effect.alarm === undefined)
    if (effect.owner === character.id && theirsAlone) endEffect(play, effect)
  }
}

/** Runs a step that changes a character. A resource comes down with its ceiling, and a fall has its consequences. */
export function* affecting(play: Play, character: Character, step: () => Step): Procedure {
  const wasDown = downWord(play, character)
  const pools = poolsOf(play, character).filter(({ rises }) => !rises)
  const before = pools.map((pool) => ({
    pool,
    ceiling: pool.ceiling(character),
    value: numberOf(character, pool.key) ?? 0,
  }))
  yield* take(step())
  for (const { pool, ceiling, value } of before) {
    const lowered = pool.ceiling(character)
    if (lowered < Math.min(ceiling, value) && numberOf(character, pool.key) === value)
      change(play, character, pool.key, lowered)
  }
  const nowDown = downWord(play, character)
  if (!nowDown || nowDown === wasDown) return
  markFall(play, character, nowDown)
  yield* fall(play, character)
}

function* loseHitPoints(play: Play, character: Character, amount: number): Procedure {
  if (numberOf(character, 'hp') === undefined) {
    const bounds = { min: 1, optional: true, details: ['Leave it empty to log the damage without tracking it.'] }
    const hp = yield* askNumber('hit points', say`How many hit points does ${character} have?`, bounds)
    if (hp === undefined) return note(play, `takes ${amount} damage`, character)
    Object.assign(character.values, { hp, 'max hp': Math.max(hp, numberOf(character, 'max hp') ?? 0) })
  }
  adjust(play, character, 'hp', -amount)
}

/** A wound wakes a sleeper, and breaks whatever holds only until one. */
export function feelWound(play: Play, character: Character): void {
  disturb(play, character)
  for (const effect of allEffects(play).filter(({ tags }) => tags.includes('until-hurt'))) {
    const target = effect.targets.find(({ id }) => id === character.id)
    if (target) release(play, effect, target, 'broken by a wound')
  }
}

export function* damage(play: Play, character: Character, harm: Harm): Procedure {
  if (harm.amount <= 0 || !isPresent(character)) return
  const game = gameOf(play, character)
  feelWound(play, character)
  yield* affecting(play, character, () =>
    game ? game.damage(play, character, harm) : loseHitPoints(play, character, harm.amount),
  )
}

export function* heal(play: Play, character: Character, harm: Harm): Procedure {
  if (harm.amount <= 0 || !isPresent(character)) return
  const game = gameOf(play, character)
  if (game) yield* take(game.heal(play, character, harm))
  else adjust(play, character, 'hp', harm.amount)
}
