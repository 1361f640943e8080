import type { EventOf } from '../../../shared/log'
import { say } from '../engine/phrase'
import { newId, type Play, type World } from '../engine/play'
import { note, record } from '../engine/recording'
import { rankNow } from '../fight/order'
import { timeLeft } from '../model/conditions'
import { isSecret } from '../model/secrecy'
import { allEffects, characterOf, everyone, isSameTarget } from '../model/sheet'
import type { Effect, Target } from '../model/state'
import { formatDuration, parseSpan, type Duration } from '../notation/duration'
import { refill } from '../party/changes'
import { rollSeconds, type FormulaRoll } from '../party/rolling'
import { wake } from './sleep'

export type NewEffect = Pick<Effect, 'name' | 'kind' | 'ends'> & Partial<Omit<Effect, 'start'>>

export function wordInterval({ every }: { every: string }): string {
  const span = parseSpan(every)
  return `every ${span.ok ? formatDuration(span.value).replace(/^1 (\w+)$/, '$1') : every}`
}

function wordLasting(world: World, ends: Effect['ends']): string {
  if (typeof ends === 'number') return `for ${timeLeft(world, ends)}`
  return ends === 'scene' ? 'for the scene' : 'until ended'
}

export function recordEffect(play: Play, effect: Effect, change: EventOf<'effect'>['change'], detail = ''): void {
  if (effect.kind === 'pending') return
  const { id, name, ends, shown } = effect
  const left = typeof ends === 'number' ? `${timeLeft(play, ends)} left` : timeLeft(play, ends)
  const lasting = change !== 'end' &&
    change !== 'recurs' && {
      lasts: change === 'runs' ? left : wordLasting(play, ends),
      ...(effect.recurs && { lasts: wordInterval(effect.recurs) }),
      ...(shown === 'name' && { veiled: true as const }),
    }
  // It may be over before the command is, when the campaign could no longer say that it was hidden.
  const secrecy = shown === 'nothing' && { secret: true as const }
  const event = { type: 'effect' as const, change, id, name, ...lasting, ...(detail && { detail }), ...secrecy }
  const titled = change === 'start' && play.heading.about?.includes(id) && { titled: true as const }
  record(play, { ...event, ...titled }, characterOf(play, effect.owner), [id])
}

/** What belongs to something hidden starts hidden. `logged` is what its entry says of it. */
export function startEffect(play: Play, draft: NewEffect, logged = ''): Effect {
  const id = draft.id ?? newId(play, 'e')
  // Its own list, because freeing a target must not disturb a caller that is still walking theirs.
  const targets = (draft.targets ?? []).map((target) => ({ ...target }))
  const blank = { detail: '', tags: [], blocks: [], shown: 'all' as const }
  // The command may itself have moved the order on, as rolling a begun cast does.
  const place = draft.kind === 'pending' || !play.state.fight ? undefined : rankNow({ ...play, state: play.before })
  const effect: Effect = {
    ...blank,
    ...draft,
    targets,
    id,
    start: play.state.clock,
    ...(place !== undefined && { place }),
  }
  const bearers = effect.kind === 'timer' ? targets.flatMap((target) => target.id ?? []) : []
  if (isSecret(play.state, effect.spell ? [effect.spell] : bearers, effect.owner)) effect.shown = 'nothing'
  play.state.effects[id] = effect
  recordEffect(play, effect, 'start', logged)
  for (const target of effect.blocks.includes('sleep') ? targets : []) {
    const sleeper = characterOf(play, target.id)
    if (sleeper) wake(play, sleeper)
  }
  return effect
}

export function endEffect(play: Play, effect: Effect, why = ''): void {
  recordEffect(play, effect, 'end', why)
  delete play.state.effects[effect.id]
}

/** Frees one target. Unless it lingers, an effect ends with its last. */
export function release(play: Play, effect: Effect, target: Target, why = ''): void {
  if (effect.targets.length === 1 && !effect.lingers) return endEffect(play, effect, why)
  const event = {
    type: 'note' as const,
    text: `is free of ${effect.name}`,
    ...(effect.shown === 'nothing' && { secret: true as const }),
  }
  record(play, event, characterOf(play, target.id) ?? target, [effect.id])
  effect.targets.splice(effect.targets.indexOf(target), 1)
}

/** Ends something under way, such as a begun cast, at no cost. */
export function abandon(play: Play, pending: Effect): void {
  const spell = pending.spell && { id: pending.spell, name: pending.name }
  if (spell) note(play, say`abandons ${spell}, at no cost`, characterOf(play, pending.owner))
  endEffect(play, pending)
}

export function endScene(play: Play): void {
  for (const effect of allEffects(play).filter(({ ends }) => ends === 'scene'))
    if (effect.kind === 'pending') abandon(play, effect)
    else endEffect(play, effect)
  refill(play, everyone(play), 'scene')
}

/** When something that starts now will end, rolling any dice in its duration. `undefined` if it does not last. */
export function* rollEnd(play: Play, duration: Duration, roll: Omit<FormulaRoll, 'topic' | 'options'>) {
  if (typeof duration === 'string') return duration === 'instant' ? undefined : duration
  const seconds = yield* rollSeconds(play, duration, { topic: 'duration', ...roll })
  return seconds > 0 ? play.state.clock + seconds : undefined
}

export const hasSeenThrough = (effect: Effect, observer: Target): boolean =>
  effect.seenBy?.some((each) => isSameTarget(each, observer)) ?? false

export function seeThrough(play: Play, effect: Effect, observer: Target): void {
  note(play, say`sees through ${effect}`, observer)
  if (!hasSeenThrough(effect, observer)) effect.seenBy = [...(effect.seenBy ?? []), observer]
}
