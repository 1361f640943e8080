import {
  afterSave,
  askWhoIsStruck,
  beginOnUnsaved,
  characterOf,
  dealTo,
  isGone,
  isSameTarget,
  LIMITS,
  note,
  offer,
  retractOffer,
  rollAmount,
  thoseWhoSave,
  type Cast,
  type Play,
  type Procedure,
  type Target,
  type Working,
  type World,
} from '../../kit'
import { targetCount } from './assess'
import { dispel, freeFromParalysis, seeInvisible, unlock } from './counterspells'
import { holds, type EffectData, type RunningSpell } from './effect-data'
import { cancelledBy, hits, rollFor, type Resister } from './resistance'
import type { Mystara } from './sheet'
import { describe } from './strength'
import { resistEffect, settleLingering, wordResistance } from './victims'

const SOMEONE: Target = { name: 'the target' }

type MystaraWorking = Working<Mystara['spell']> & { given: { succ: number } }

type Saved = (string | undefined)[]

function formCast({ spell, options }: Cast<Mystara>): Mystara['spell'] {
  const reversed = options.flag('reversed') && spell.values.reverse
  const brief = options.flag('scene') && spell.tags.includes('scene-or-longer')
  return { ...spell, ...(reversed && { name: reversed.slice(0, LIMITS.name) }), ...(brief && { duration: 'scene' }) }
}

function* startSpell(
  play: Play,
  cast: Cast<Mystara>,
  working: MystaraWorking,
  saved: Saved,
): Procedure<RunningSpell | undefined> {
  const { caster, spell, given } = working
  const has = (tag: string) => spell.tags.includes(tag)
  const blinded = (target: Target) =>
    has('blinds') && target.id !== caster.id ? { ...target, condition: 'blinded' } : target
  const targets = has('dispels') || has('unlocks') ? [] : working.targets.map(blinded)
  const { numbers, duration, values } = spell
  const unnamed = values.resist === 'none' ? 0 : Math.max(0, targetCount(cast) - targets.length)
  const data: EffectData = {
    kind: 'spell',
    strength: given.succ,
    numbers: [...numbers],
    duration,
    resist: values.resist,
    unnamed,
    resisted: [],
  }
  const effect = yield* beginOnUnsaved(play, { ...working, targets }, saved, { data })
  if (!effect || !holds(effect, 'spell')) return undefined
  effect.detail = describe(effect, given.succ, effect.detail)
  settleLingering(effect)
  return effect
}

/** What is left of an instant's damage for one victim, or `undefined` if they did not roll. */
function* damageLeft(play: Play, working: MystaraWorking, who: Resister, full: number): Procedure<number | undefined> {
  const { caster, spell, given } = working
  const { resist } = spell.values
  if (resist === 'none') return full
  if (resist === 'stamina' && spell.damage) {
    const soaked = yield* rollFor(play, who, 'stamina', 'to soak')
    if (soaked === undefined) return undefined
    note(play, `takes ${Math.max(0, full - soaked)} of ${full} after soaking`, who)
    return full - soaked
  }
  const cancelled = yield* cancelledBy(play, who, resist, spell.tags, caster)
  if (cancelled === undefined) return undefined
  const succ = given.succ - cancelled
  note(play, wordResistance(spell, succ), who)
  if (succ <= 0) return 0
  const dependsOnSuccesses = cancelled > 0 && /succ/i.test(spell.damage)
  return dependsOnSuccesses ? ((yield* rollAmount(play, { ...working, given: { succ } })) ?? 0) : full
}

/** A victim on the board is asked for their roll, unless they are a friend who welcomes the spell. */
function isAsked(world: World, { caster, spell }: Working, target: Target): boolean {
  const victim = characterOf(world, target.id)
  const isWelcome =
    spell.tags.includes('heals') || (spell.tags.includes('willing') && victim?.values.npc === caster.values.npc)
  return victim !== undefined && !isWelcome && !isGone(victim) && (victim.id !== caster.id || spell.damage !== '')
}

/** Each victim's own roll comes before their harm. The offer to roll stands for as long as anyone has not. */
function* reachVictims(
  play: Play,
  working: MystaraWorking,
  effect: RunningSpell | undefined,
  insisted: boolean,
  saved: Saved,
): Procedure {
  const { caster, spell, targets } = working
  const isMissile = spell.tags.includes('missile')
  const full = yield* rollAmount(play, working)
  const isResistible = isMissile || (spell.values.resist !== 'none' && (targets.length > 0 || !effect))
  const label = isMissile && targets.length === 0 ? 'Roll to hit, dodge and soak' : 'Roll resistance'
  const everyoneRolls = isResistible && (insisted || (yield* offer('resist', label)))
  const picksVictims = everyoneRolls && targets.length === 0 && full !== undefined
  const struck = picksVictims ? yield* askWhoIsStruck(play, spell) : targets

  let someoneHasNot = struck.length === 0
  for (const target of struck.length === 0 && everyoneRolls ? [SOMEONE] : struck) {
    const rolls = isResistible && (everyoneRolls || isAsked(play, working, target))
    const who = { ...target, maySkip: !everyoneRolls }
    if (isMissile && !(yield* hits(play, caster, who, rolls))) continue
    const left = rolls && (full !== undefined || !effect) ? yield* damageLeft(play, working, who, full ?? 0) : undefined
    if (full !== undefined)
      yield* dealTo(play, spell, target, afterSave(left ?? full, spell.save, saved.includes(target.id)))
    const isRunning =
      effect && effect.id in play.state.effects && effect.targets.some((each) => isSameTarget(each, target))
    const hasRolled = rolls && isRunning ? yield* resistEffect(play, effect, who) : left !== undefined
    someoneHasNot ||= !hasRolled
  }
  if (!someoneHasNot) yield* retractOffer('resist')
}

/** What a successful cast does, with each `succ` turned into a number. */
export function* workSpell(play: Play, cast: Cast<Mystara>, successes: number): Procedure {
  const { caster, options } = cast
  const spell = formCast(cast)
  const has = (tag: string) => spell.tags.includes(tag)
  const named = options.targets()
  const targets = has('one-per-success') ? named.slice(0, successes) : named
  if (targets.length < named.length) note(play, `It reaches only the first ${targets.length} named`, caster)
  const working = { caster, spell, targets, given: { succ: successes } }
  if (has('paralysis') && options.flag('reversed')) return yield* freeFromParalysis(play, working)

  const saved = yield* thoseWhoSave(play, working)
  const effect = yield* startSpell(play, cast, working, saved)
  if (has('dispels')) yield* dispel(play, working, successes)
  if (has('unlocks')) yield* unlock(play, working, successes)
  if (has('sees-invisible')) seeInvisible(play, working, successes)
  yield* reachVictims(play, working, effect, options.flag('resist'), saved)
}
