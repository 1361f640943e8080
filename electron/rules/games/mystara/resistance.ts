import { LIMITS } from '../../../../shared/limits'
import type { Spell } from '../../../../shared/library'
import { fold } from '../../../../shared/text'
import { askNumber, SKIP } from '../../engine/asking'
import { keyIn, needNumber } from '../../party/changes'
import { nameOf, release } from '../../time/effects'
import type { Verb } from '../../model/game'
import { EFFECT, param } from '../../engine/params'
import { isHidden, record, refuse, secretly, type Play, type Procedure } from '../../engine/play'
import { allEffects, characterOf, itemsIn, stat } from '../../model/sheet'
import type { Character, Effect, Target } from '../../model/state'
import { announceEffect } from '../../time/timer-verbs'
import { rollPool, tryPool, wordSuccesses } from './pool'
import { ID, VERB } from './sheet'
import { settleTarget, strengthOf } from './strength'
import { poolOf, woundPenalty } from './wounds'

const RESIST_DIFFICULTY = 6
const MOST_DICE = LIMITS.dice / 2

/** Each pool that a victim may roll, and the traits that make it up for a caster of this game. */
const POOLS = {
  willpower: { label: 'Willpower', traits: ['maxWillpower'] },
  stamina: { label: 'Stamina', traits: ['stamina'] },
  dodge: { label: 'Dex + Dodge', traits: ['dex', 'dodge'] },
  arcane: { label: 'Arcane', traits: ['arcane'] },
  perception: { label: 'Perception', traits: ['perception'] },
  awareness: { label: 'Awareness', traits: ['awareness'] },
  noticing: { label: 'Perception + Awareness', traits: ['perception', 'awareness'] },
  sensing: { label: 'Perception + Empathy', traits: ['perception', 'empathy'] },
}

type PoolName = keyof typeof POOLS

const whoIs = (play: Play, target: Target) => characterOf(play, target.id) ?? target.name

function say(play: Play, target: Target, text: string): void {
  record(play, { type: 'note', who: target.name, text }, characterOf(play, target.id))
}

/** The strength of the best such spell that they have cast, or that names them. Two of a kind do not add up. */
function strongestOn(play: Play, { id }: Target, tag: string): number {
  const covers = ({ owner, targets }: Effect) => owner === id || targets.some((target) => target.id === id)
  const effects = id ? allEffects(play).filter((effect) => effect.tags.includes(tag) && covers(effect)) : []
  return Math.max(0, ...effects.map(strengthOf))
}

function* ratingOf(play: Play, target: Target, pool: PoolName): Procedure<number> {
  const { label, traits } = POOLS[pool]
  const who = whoIs(play, target)
  if (typeof who === 'string')
    return (yield* askNumber(`What is ${who}’s ${label}?`, { max: MOST_DICE, default: 3 })) ?? 0
  if (who.game === ID) return traits.reduce((dice, trait) => dice + stat(who, trait), 0)
  // A non-caster's Stamina may be another game's, on another scale, so soak dice are kept under their own name.
  const key = keyIn(ID, who, pool === 'stamina' ? 'soak' : pool)
  return Math.min(MOST_DICE, yield* needNumber(play, who, key, `${label}, in dice`, MOST_DICE))
}

function* rollFor(
  play: Play,
  target: Target,
  pool: PoolName,
  purpose: string,
  difficulty = RESIST_DIFFICULTY,
  extra = 0,
) {
  const who = whoIs(play, target)
  const penalty = typeof who === 'string' || pool === 'stamina' ? 0 : woundPenalty(who)
  const count = Math.min(LIMITS.dice, (yield* ratingOf(play, target, pool)) + extra - penalty)
  return (yield* rollPool(play, { who, label: `${POOLS[pool].label} ${purpose}`, count, difficulty })).successes
}

export function resistPoolOf(spell: Spell): PoolName | undefined {
  return (['willpower', 'stamina', 'dodge', 'arcane'] as const).find((pool) => pool === spell.values.resist)
}

/** The successes that a victim takes off the caster's. */
export function* cancelledBy(
  play: Play,
  target: Target,
  pool: PoolName,
  tags: string[],
  caster?: Character,
): Procedure<number> {
  if (tags.includes('needs-awareness') && (yield* ratingOf(play, target, 'awareness')) < 3) {
    say(play, target, 'has too little Awareness to resist')
    return 0
  }
  if (tags.includes('mind-reading') && caster) {
    const noticed = yield* rollFor(play, target, 'sensing', 'to notice', stat(caster, 'maxWillpower'))
    if (noticed === 0) say(play, target, 'notices nothing, and cannot resist')
    if (noticed === 0) return 0
  }
  return yield* rollFor(play, target, pool, 'to resist')
}

/** Whether a missile reaches its victim. The GM may skip the roll to hit. */
export function* hits(play: Play, caster: Character, target: Target, dodging: boolean): Procedure<boolean> {
  const count = poolOf(caster, 'perception', 'alertness')
  const aim = yield* tryPool(play, {
    who: caster,
    label: 'Perception + Alertness to hit',
    count,
    difficulty: 4 + strongestOn(play, target, 'ward'),
    options: [SKIP],
  })
  if (!aim) return true
  const dodged = dodging && aim.successes > 0 ? yield* rollFor(play, target, 'dodge', 'to dodge', 8) : 0
  if (aim.successes <= dodged) say(play, target, aim.successes > 0 ? 'dodges' : 'is missed')
  return aim.successes > dodged
}

export function* afterSoak(play: Play, target: Target, amount: number): Procedure<number> {
  const extra = strongestOn(play, target, 'soak')
  const left = Math.max(0, amount - (yield* rollFor(play, target, 'stamina', 'to soak', RESIST_DIFFICULTY, extra)))
  say(play, target, `takes ${left} of ${amount} after soaking`)
  return left
}

function* seeThrough(play: Play, effect: Effect, observer: Target): Procedure {
  const strength = strengthOf(effect)
  if ((yield* ratingOf(play, observer, 'perception')) <= strength)
    return say(play, observer, `is fooled by ${effect.name}, with no roll`)
  const left = strength - (yield* rollFor(play, observer, 'noticing', 'to see through it'))
  if (left > 0) return say(play, observer, `is still fooled by ${effect.name}, at strength ${left}`)
  say(play, observer, `sees through ${effect.name}`)
  effect.data.seenBy = [...new Set([...itemsIn(effect.data.seenBy), observer.name])]
}

function* sense(play: Play, effect: Effect, observer: Target): Procedure {
  const strength = strengthOf(effect) - strongestOn(play, observer, 'sees-invisible')
  const sensed =
    strength <= 0 || (strength === 1 && (yield* rollFor(play, observer, 'noticing', 'to sense them', 7)) > 0)
  say(play, observer, sensed ? `senses whoever ${effect.name} hides` : `does not sense whoever ${effect.name} hides`)
}

export const canBeResisted = (effect: Effect): boolean =>
  effect.game === ID &&
  effect.strength !== undefined &&
  (effect.data.resist !== 'none' || effect.tags.includes('illusion') || effect.tags.includes('invisibility'))

/** One victim or observer resists a running effect, which stays as strong as it was for everyone else. */
export function* resistEffect(play: Play, effect: Effect, who: Target): Procedure {
  const victim = effect.targets.find((target) => fold(nameOf(play, target)) === fold(who.name))
  if (effect.tags.includes('illusion'))
    return yield* secretly(play, effect.shown === 'nothing', seeThrough(play, effect, who))
  if (effect.tags.includes('invisibility') && (!victim || effect.data.resist === 'none'))
    return yield* sense(play, effect, who)
  const pool = (Object.keys(POOLS) as PoolName[]).find((name) => name === effect.data.resist) ?? 'willpower'
  const less = yield* cancelledBy(play, who, pool, effect.tags, characterOf(play, effect.owner))
  const left = Math.max(0, strengthOf(effect) - less)
  if (effect.tags.includes('blinds')) {
    say(play, who, left > 0 ? `is blinded by ${effect.name}` : `is not blinded by ${effect.name}`)
    if (victim && left === 0) effect.targets.splice(effect.targets.indexOf(victim), 1)
    return
  }
  say(
    play,
    who,
    left > 0 ? `is still affected by ${effect.name}, with ${wordSuccesses(left)}` : `resists ${effect.name}`,
  )
  if (!victim) return
  victim.less = less
  if (left === 0 && effect.tags.includes('on-caster')) effect.targets.splice(effect.targets.indexOf(victim), 1)
  else if (left === 0) release(play, effect, victim, 'resisted')
  else yield* settleTarget(play, effect, victim)
}

export const resistVerb: Verb = {
  group: VERB.group,
  name: 'resist',
  title: 'Resist or see through',
  summary: 'A victim resists a running spell, or an observer tries to pierce an illusion or invisibility.',
  example: 'resist Web Orc',
  rolls: true,
  params: [EFFECT, param('by', 'Victim or observer', 'target')],
  *run(play, args) {
    const effect = args.effect()
    const [who = refuse('Name who resists.')] = args.targets('by')
    if (!canBeResisted(effect)) refuse(`${effect.name} allows no resistance roll.`)
    announceEffect(play, 'action', `${who.name} tries to resist ${effect.name}`, effect)
    const character = characterOf(play, who.id)
    if (character && isHidden(character)) play.heading.secret = true
    yield* resistEffect(play, effect, who)
  },
}
