import {
  asTarget,
  cannotAct,
  characterOf,
  findNumber,
  LIMITS,
  note,
  numberField,
  say,
  seeThrough,
  SKIP,
  type Character,
  type Effect,
  type Play,
  type Procedure,
  type Target,
  type World,
} from '../../kit'
import { effectsHolding, type RunningSpell } from './effect-data'
import { tryPool } from './pool'
import { hasSheet, ID, TRAITS } from './sheet'
import { woundPenalty } from './wounds'

const RESIST_DIFFICULTY = 6

type Trait = keyof typeof TRAITS

/** Each pool that a victim may roll, and the traits that make it up for someone with this game's sheet. */
const RESISTING_POOLS = {
  willpower: { label: 'Willpower', traits: [] },
  stamina: { label: 'Stamina', traits: ['stamina'] },
  dodge: { label: 'Dex + Dodge', traits: ['dex', 'dodge'] },
  arcane: { label: 'Arcane', traits: ['arcane'] },
  perception: { label: 'Perception', traits: ['perception'] },
  awareness: { label: 'Awareness', traits: ['awareness'] },
  noticing: { label: 'Perception + Awareness', traits: ['perception', 'awareness'] },
  aiming: { label: 'Perception + Alertness', traits: ['perception', 'alertness'] },
  sensing: { label: 'Perception + Empathy', traits: ['perception', 'empathy'] },
} satisfies Record<string, { label: string; traits: Trait[] }>

export type PoolName = keyof typeof RESISTING_POOLS

/** Someone who rolls against a spell. The GM can skip a roll that they were asked for unbidden. */
export type Resister = Target & { maySkip?: boolean }

/** The strength of the best such spell that they have cast, or that names them. Two of a kind do not add up. */
function strongestOn(world: World, { id }: Target, tag: string): number {
  const covers = ({ owner, targets }: Effect) => owner === id || targets.some((target) => target.id === id)
  const effects = id
    ? effectsHolding(world, 'spell').filter((effect) => effect.tags.includes(tag) && covers(effect))
    : []
  return Math.max(0, ...effects.map(({ data }) => data.strength))
}

/** Here and below, `undefined` means that the GM skipped it. */
export function* ratingOf(play: Play, who: Resister, pool: PoolName): Procedure<number | undefined> {
  const { label, traits } = RESISTING_POOLS[pool]
  const character = characterOf(play, who.id)
  const wayOut = who.maySkip ? SKIP : undefined
  // Anyone else's Stamina may be another game's, on another scale, so their soak dice are kept under a name of their own.
  const whole = numberField(pool === 'stamina' ? 'soak' : pool, `${label}, in dice`, [0, 3, LIMITS.dice / 2])
  if (!hasSheet(character)) return yield* findNumber(play, ID, who, whole, wayOut)
  let dice = pool === 'willpower' ? character.values.maxWillpower : 0
  for (const trait of traits) {
    const rating = yield* findNumber(play, ID, who, TRAITS[trait], wayOut)
    if (rating === undefined) return undefined
    dice += rating
  }
  return dice
}

export function* rollFor(play: Play, who: Resister, pool: PoolName, purpose: string, difficulty = RESIST_DIFFICULTY) {
  const rating = yield* ratingOf(play, who, pool)
  if (rating === undefined) return undefined
  const extra = pool === 'stamina' ? strongestOn(play, who, 'soak') : -woundPenalty(characterOf(play, who.id))
  const roll = {
    topic: pool,
    who,
    label: `${RESISTING_POOLS[pool].label} ${purpose}`,
    options: who.maySkip ? [SKIP] : [],
  }
  return (yield* tryPool(play, { ...roll, count: Math.min(LIMITS.dice, rating + extra), difficulty }))?.successes
}

const cannotDodge = (world: World, who: Target) => {
  const character = characterOf(world, who.id)
  return character !== undefined && cannotAct(world, character) !== undefined
}

/** The successes that a victim takes off the caster's. */
export function* cancelledBy(play: Play, who: Resister, pool: PoolName, tags: string[], caster?: Character) {
  const helpless = (why: string) => {
    note(play, why, who)
    return 0
  }
  if (pool === 'dodge' && cannotDodge(play, who)) return helpless('cannot move to dodge')
  if (tags.includes('needs-awareness')) {
    const awareness = yield* ratingOf(play, who, 'awareness')
    if (awareness === undefined) return undefined
    if (awareness < 3) return helpless('has too little Awareness to resist')
  }
  if (tags.includes('mind-reading') && hasSheet(caster)) {
    const noticed = yield* rollFor(play, who, 'sensing', 'to notice', caster.values.maxWillpower)
    if (noticed === undefined) return undefined
    if (noticed === 0) return helpless('notices nothing, and cannot resist')
  }
  return yield* rollFor(play, who, pool, 'to resist')
}

/** Whether a missile reaches its victim. The GM may skip the roll to hit. */
export function* hits(play: Play, caster: Character, who: Resister, dodging: boolean): Procedure<boolean> {
  const count = yield* ratingOf(play, { ...asTarget(caster), maySkip: true }, 'aiming')
  if (count === undefined) return true
  const difficulty = 4 + strongestOn(play, who, 'ward')
  const roll = {
    topic: `aim ${who.id ?? who.name}`,
    who: caster,
    label: 'Perception + Alertness to hit',
    options: [SKIP],
  }
  const aim = yield* tryPool(play, { ...roll, count: count - woundPenalty(caster), difficulty })
  if (!aim) return true
  const mayDodge = dodging && aim.successes > 0 && !cannotDodge(play, who)
  const dodged = mayDodge ? ((yield* rollFor(play, who, 'dodge', 'to dodge', 8)) ?? 0) : 0
  if (aim.successes <= dodged) note(play, aim.successes > 0 ? 'dodges' : 'is missed', who)
  return aim.successes > dodged
}

export function* pierceIllusion(play: Play, effect: RunningSpell, observer: Target): Procedure {
  const { strength } = effect.data
  const perception = (yield* ratingOf(play, observer, 'perception')) ?? 0
  if (perception <= strength) return note(play, say`is fooled by ${effect}, with no roll`, observer)
  const left = strength - ((yield* rollFor(play, observer, 'noticing', 'to see through it')) ?? 0)
  if (left > 0) note(play, say`is still fooled by ${effect}, at strength ${left}`, observer)
  else seeThrough(play, effect, observer)
}

export function* senseInvisible(play: Play, effect: RunningSpell, observer: Target): Procedure {
  const strength = effect.data.strength - strongestOn(play, observer, 'sees-invisible')
  const successes = strength === 1 ? yield* rollFor(play, observer, 'noticing', 'to sense them', 7) : 0
  const sensed = strength <= 0 || Boolean(successes)
  note(play, say`${sensed ? 'senses' : 'does not sense'} whoever ${effect} hides`, observer)
}
