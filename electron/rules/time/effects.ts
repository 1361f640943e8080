import { LIMITS } from '../../../shared/limits'
import { rollFormula } from '../engine/asking'
import { formatSeconds, secondsIn, type Duration } from '../notation/duration'
import type { Variables } from '../notation/formula'
import { roundSeconds } from '../model/house-rules'
import { isHidden, newId, note, record, secretIf, type Play, type Procedure, type World } from '../engine/play'
import { allEffects, characterOf } from '../model/sheet'
import { wake } from './sleep'
import type { Character, Effect, Target } from '../model/state'

export type NewEffect = Pick<Effect, 'name' | 'kind' | 'ends'> & Partial<Omit<Effect, 'id' | 'start'>>

export const asTarget = ({ id, name }: Character): Target => ({ id, name })

/** A character's present name, or the name given for someone off the board. */
export const nameOf = (world: World, target: Target): string => characterOf(world, target.id)?.name ?? target.name

export function timeLeft(world: World, ends: Effect['ends']): string {
  if (typeof ends === 'number') return formatSeconds(Math.max(0, ends - world.state.clock))
  return ends === 'scene' ? 'scene' : 'until ended'
}

function wordLasting(world: World, ends: Effect['ends']): string {
  if (typeof ends === 'number') return `for ${timeLeft(world, ends)}`
  return ends === 'scene' ? 'for the scene' : 'until ended'
}

export function recordEffect(play: Play, effect: Effect, change: 'start' | 'alter' | 'end', detail = ''): void {
  if (effect.kind === 'pending') return
  const owner = characterOf(play, effect.owner)
  record(play, {
    type: 'effect',
    change,
    id: effect.id,
    name: effect.name,
    ...(owner && !(isHidden(owner) && effect.shown !== 'nothing') && { who: owner.name }),
    ...(change !== 'end' && { lasts: wordLasting(play, effect.ends) }),
    ...(change !== 'end' && effect.shown === 'name' && { veiled: true }),
    ...(detail && { detail }),
    ...secretIf(effect.shown === 'nothing'),
  })
}

export function startEffect(play: Play, draft: NewEffect, logged = draft.detail): Effect {
  const owner = characterOf(play, draft.owner)
  const id = newId(play, 'e')
  // Its own list, because freeing a target must not disturb a caller that is still walking theirs.
  const targets = (draft.targets ?? []).map((target) => ({ ...target }))
  const blank = { detail: '', tags: [], blocks: [], data: {}, shown: 'all' as const }
  const effect: Effect = { ...blank, ...draft, targets, id, start: play.state.clock }
  if (owner && isHidden(owner)) effect.shown = 'nothing'
  play.state.effects[id] = effect
  recordEffect(play, effect, 'start', logged)
  if (effect.blocks.includes('sleep'))
    for (const target of effect.targets) {
      const sleeper = characterOf(play, target.id)
      if (sleeper) wake(play, sleeper)
    }
  return effect
}

export function endEffect(play: Play, effect: Effect, why = ''): void {
  recordEffect(play, effect, 'end', why)
  delete play.state.effects[effect.id]
}

/** Frees one target, and ends the effect with its last. */
export function release(play: Play, effect: Effect, target: Target, why = ''): void {
  if (effect.targets.length === 1) return endEffect(play, effect, why)
  const event = { type: 'note' as const, text: `is free of ${effect.name}`, ...secretIf(effect.shown === 'nothing') }
  record(play, { ...event, who: target.name }, characterOf(play, target.id))
  effect.targets.splice(effect.targets.indexOf(target), 1)
}

export function endScene(play: Play): void {
  for (const effect of allEffects(play).filter(({ ends }) => ends === 'scene')) {
    if (effect.kind === 'pending' && effect.spell)
      note(play, `abandons ${effect.name}`, characterOf(play, effect.owner))
    endEffect(play, effect)
  }
}

/** When something that starts now will end, rolling any dice in its duration. `undefined` if it does not last. */
export function* rollEnd(
  play: Play,
  duration: Duration,
  roll: { who: Character | string; label: string; variables?: Variables },
): Procedure<Effect['ends'] | undefined> {
  if (typeof duration === 'string') return duration === 'instant' ? undefined : duration
  let seconds = 0
  for (const { amount, unit } of duration)
    seconds += (yield* rollFormula(play, amount, roll)) * secondsIn(unit, roundSeconds(play))
  return seconds > 0 ? play.state.clock + Math.min(seconds, LIMITS.seconds) : undefined
}
