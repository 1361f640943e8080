import { capitalised } from '../../../../shared/text'
import { parseDuration } from '../../notation/duration'
import { endEffect, recordEffect, release, rollEnd } from '../../time/effects'
import { diceIn, trusted } from '../../notation/formula'
import type { Play, Procedure } from '../../engine/play'
import { itemsIn } from '../../model/sheet'
import { workOut } from '../../magic/spell-effects'
import type { Effect, Target } from '../../model/state'

export const strengthOf = (effect: Effect): number => effect.strength ?? 0

export function howHidden(strength: number): string {
  if (strength <= 0) return 'plainly seen'
  if (strength === 1) return 'sensed on Perception + Awareness at difficulty 7'
  return strength === 2 ? 'unseen unless sudden or loud' : 'unseen short of combat'
}

export function describe(effect: Effect, numbers: string): string {
  const strength = strengthOf(effect)
  const named = /\b(Strength|Images) \d/.test(numbers)
  const parts = [numbers, !named && `strength ${strength}`, effect.tags.includes('invisibility') && howHidden(strength)]
  return capitalised(parts.filter(Boolean).join(', '))
}

/** When the effect would end at that strength, if its duration comes from its successes. */
function* endAt(play: Play, effect: Effect, succ: number): Procedure<number | undefined> {
  const text = String(effect.data.duration ?? '')
  const duration = trusted(parseDuration(text))
  if (typeof duration === 'string' || !/succ/i.test(text) || duration.some(({ amount }) => diceIn(amount).length > 0))
    return undefined
  const ends = yield* rollEnd(play, duration, {
    who: effect.name,
    label: 'Duration',
    variables: { succ, level: Number(effect.data.level) },
  })
  return effect.start + (typeof ends === 'number' ? ends - play.state.clock : 0)
}

/** Brings one victim's share of the effect into line with what they have resisted. */
export function* settleTarget(play: Play, effect: Effect, target: Target): Procedure {
  if (!target.less) return
  const left = strengthOf(effect) - target.less
  const ends = left > 0 ? yield* endAt(play, effect, left) : play.state.clock
  if (ends === undefined) return
  if (ends <= play.state.clock) release(play, effect, target, 'resisted')
  else target.ends = ends
}

/** Lowers an effect's strength for everyone. All that was worked out from it shrinks, and at 0 it ends. */
export function* weaken(play: Play, effect: Effect, by: number, why: string): Procedure {
  const succ = strengthOf(effect) - by
  const ends = succ > 0 ? yield* endAt(play, effect, succ) : play.state.clock
  if (ends !== undefined && ends <= play.state.clock) return endEffect(play, effect, why)
  effect.strength = succ
  if (ends !== undefined && typeof effect.ends === 'number') effect.ends = Math.min(effect.ends, ends)
  const numbers = yield* workOut(play, effect.name, itemsIn(effect.data.numbers), {
    succ,
    level: Number(effect.data.level),
  })
  effect.detail = describe(effect, numbers)
  recordEffect(play, effect, 'alter', `${why}: ${effect.detail}`)
  for (const target of effect.targets.slice())
    if (play.state.effects[effect.id]) yield* settleTarget(play, effect, target)
}
