import {
  capitalised,
  characterOf,
  endEffect,
  isSameTarget,
  longest,
  parseDuration,
  recordEffect,
  release,
  roundSeconds,
  workOut,
  type Play,
  type Procedure,
  type Target,
  type World,
} from '../../kit'
import type { RunningSpell } from './effect-data'
import { CAST_WORDS, ID } from './sheet'

export function howHidden(strength: number): string {
  if (strength <= 0) return 'plainly seen'
  if (strength === 1) return 'sensed on Perception + Awareness at difficulty 7'
  return strength === 2 ? 'unseen unless sudden or loud' : 'unseen short of combat'
}

/** Its worked numbers, with its strength unless one of them is just that. */
export function describe(effect: RunningSpell, strength: number, numbers: string): string {
  const isTold = effect.data.numbers.some((line) => /^(Strength|Images): succ$/.test(line))
  const parts = [
    numbers,
    !isTold && `strength ${strength}`,
    effect.tags.includes('invisibility') && howHidden(strength),
  ]
  return capitalised(parts.filter(Boolean).join(', '))
}

function* describeAt(play: Play, effect: RunningSpell, succ: number): Procedure<string> {
  const who = characterOf(play, effect.owner) ?? { name: effect.name }
  return describe(effect, succ, yield* workOut(play, effect.data.numbers, { who, game: ID, given: { succ } }))
}

/** When it would end at a lower strength. Its time shrinks in proportion, so one that the GM has set by hand does too. */
function endAt(world: World, effect: RunningSpell, succ: number): number | undefined {
  const duration = parseDuration(effect.data.duration, CAST_WORDS)
  if (!duration.ok || typeof duration.value === 'string' || typeof effect.ends !== 'number') return undefined
  const round = roundSeconds(world)
  const share = longest(duration.value, round, succ) / longest(duration.value, round, effect.data.strength)
  return share < 1 ? effect.start + Math.round((effect.ends - effect.start) * share) : undefined
}

export const resistedBy = (effect: RunningSpell, victim: Target): number =>
  effect.data.resisted.find((each) => isSameTarget(each, victim))?.less ?? 0

/** Brings one victim's share of the effect into line with what they have resisted. */
export function* settleVictim(play: Play, effect: RunningSpell, victim: Target): Procedure {
  const left = effect.data.strength - resistedBy(effect, victim)
  if (left === effect.data.strength) return
  const ends = endAt(play, effect, left)
  if (left <= 0 || (ends ?? Infinity) <= play.state.clock) return release(play, effect, victim, 'resisted')
  if (ends !== undefined) victim.ends = ends
  if (ends === undefined || effect.data.numbers.length > 0)
    victim.detail = (yield* describeAt(play, effect, left)).toLowerCase()
}

/** Lowers an effect's strength for everyone. All that was worked out from it shrinks, and at 0 it ends. */
export function* weaken(play: Play, effect: RunningSpell, by: number, why: string): Procedure {
  const succ = effect.data.strength - by
  const ends = endAt(play, effect, succ)
  if (succ <= 0 || (ends ?? Infinity) <= play.state.clock) return endEffect(play, effect, why)
  effect.data.strength = succ
  effect.ends = ends ?? effect.ends
  effect.detail = yield* describeAt(play, effect, succ)
  recordEffect(play, effect, 'alter', `${why}: ${effect.detail}`)
  for (const [place, victim] of [...effect.targets].entries()) {
    if (!play.state.effects[effect.id]) return
    if (effect.tags.includes('one-per-success') && place >= succ) release(play, effect, victim)
    else yield* settleVictim(play, effect, victim)
  }
}
