import {
  characterOf,
  isSameTarget,
  note,
  refuse,
  say,
  type Effect,
  type Play,
  type Procedure,
  type Subject,
  type Target,
  type Words,
} from '../../kit'
import { holds, type RunningSpell } from './effect-data'
import { wordSuccesses } from './pool'
import { cancelledBy, type Resister } from './resistance'
import { resistedBy, settleVictim } from './strength'

export const canBeResisted = (effect: Effect): effect is RunningSpell =>
  holds(effect, 'spell') &&
  (effect.data.resist !== 'none' || effect.tags.includes('illusion') || effect.tags.includes('invisibility'))

export const wordResistance = (spell: Subject, left: number): Words =>
  left > 0 ? say`is still affected by ${spell}, with ${wordSuccesses(left)}` : say`resists ${spell}`

/** Whether it goes on for others when every victim named so far is free. */
export function settleLingering(effect: RunningSpell): void {
  const lingers = effect.data.unnamed > 0 || ['on-caster', 'area', 'blinds'].some((tag) => effect.tags.includes(tag))
  if (lingers) effect.lingers = true
  else delete effect.lingers
}

/** A spell cast on no one in particular learns its victims as they resist it. */
function victimOf(effect: RunningSpell, { id, name }: Target): Target {
  const who = id ? { id, name } : { name }
  if (!effect.targets.some((each) => isSameTarget(each, who))) {
    if (!effect.lingers) refuse(`${name} is not under ${effect.name}.`)
    effect.targets.push(effect.tags.includes('blinds') ? { ...who, condition: 'blinded' } : who)
    effect.data.unnamed = Math.max(0, effect.data.unnamed - 1)
    settleLingering(effect)
  }
  return effect.targets.find((each) => isSameTarget(each, who)) ?? who
}

/** One victim resists a running spell, which stays as strong for everyone else. Says whether they rolled. */
export function* resistEffect(play: Play, effect: RunningSpell, who: Resister): Procedure<boolean> {
  const { data, tags } = effect
  if (data.resist === 'none') return true
  const victim = victimOf(effect, who)
  const cancelled = yield* cancelledBy(play, who, data.resist, tags, characterOf(play, effect.owner))
  if (cancelled === undefined) return false

  // A later try never strengthens it.
  const less = Math.max(cancelled, resistedBy(effect, victim))
  const left = Math.max(0, data.strength - less)
  const blinds = tags.includes('blinds')
  note(play, blinds ? say`is ${left > 0 ? '' : 'not '}blinded by ${effect}` : wordResistance(effect, left), who)
  // Blindness is all or nothing.
  if (blinds && left > 0) return true
  const others = data.resisted.filter((each) => !isSameTarget(each, victim))
  data.resisted = [...others, { ...(victim.id && { id: victim.id }), name: victim.name, less }]
  if (blinds) effect.targets.splice(effect.targets.indexOf(victim), 1)
  else yield* settleVictim(play, effect, victim)
  return true
}
