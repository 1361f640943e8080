import type { Spell } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import { offer } from '../../engine/asking'
import type { Cast } from '../../model/game'
import { note, record, type Play, type Procedure } from '../../engine/play'
import { characterOf } from '../../model/sheet'
import { beginSpell, dealTo, rollAmount, struckBy, variablesOf, type Working } from '../../magic/spell-effects'
import type { Target } from '../../model/state'
import { dispel, freeFromParalysis, seeInvisible, unlock } from './counterspells'
import { wordSuccesses } from './pool'
import { afterSoak, cancelledBy, hits, resistEffect, resistPoolOf } from './resistance'
import { describe } from './strength'

const SOMEONE: Target = { name: 'the target' }

function formCast({ spell, options }: Cast): Spell {
  const reversed = options.flag('reversed') && String(spell.values.reverse ?? '')
  const brief = options.flag('scene') && spell.tags.includes('scene-or-longer')
  return { ...spell, ...(reversed && { name: reversed.slice(0, LIMITS.name) }), ...(brief && { duration: 'scene' }) }
}

function* strike(play: Play, working: Working, successes: number, resisting: boolean): Procedure {
  const { caster, spell, targets } = working
  const pool = resistPoolOf(spell)
  const full = yield* rollAmount(play, working)
  if (full === undefined) return
  for (const target of targets.length > 0 || !resisting ? targets : [SOMEONE]) {
    if (spell.tags.includes('missile') && !(yield* hits(play, caster, target, resisting))) continue
    let amount = full
    if (resisting && pool === 'stamina') amount = yield* afterSoak(play, target, full)
    else if (resisting && pool) {
      const succ = successes - (yield* cancelledBy(play, target, pool, spell.tags, caster))
      amount =
        succ > 0 ? ((yield* rollAmount(play, { ...working, variables: variablesOf(play, caster, succ) })) ?? 0) : 0
    }
    yield* dealTo(play, spell, target, amount)
  }
}

function* resistInstant(play: Play, { caster, spell, targets }: Working, successes: number): Procedure {
  for (const target of targets.length > 0 ? targets : [SOMEONE]) {
    const left = successes - (yield* cancelledBy(play, target, resistPoolOf(spell) ?? 'willpower', spell.tags, caster))
    const text = left > 0 ? `is still affected by ${spell.name}, with ${wordSuccesses(left)}` : `resists ${spell.name}`
    record(play, { type: 'note', who: target.name, text }, characterOf(play, target.id))
  }
}

/** What a successful cast does, with each `succ` turned into a number. */
export function* workSpell(play: Play, cast: Cast, successes: number): Procedure {
  const { caster, options } = cast
  const spell = formCast(cast)
  const has = (tag: string) => spell.tags.includes(tag)
  const named = options.targets()
  const targets = has('one-per-success') ? named.slice(0, successes) : named
  if (targets.length < named.length) note(play, `It reaches only the first ${targets.length} named`, caster)
  const variables = variablesOf(play, caster, successes)
  const working: Working = { caster, spell, targets, variables }
  if (has('paralysis') && options.flag('reversed')) return yield* freeFromParalysis(play, working)

  const counter = has('dispels') || has('unlocks')
  const data = {
    numbers: [...spell.numbers],
    duration: spell.duration,
    level: variables.level ?? 1,
    resist: resistPoolOf(spell) ?? 'none',
  }
  const effect = yield* beginSpell(play, counter ? { ...working, targets: [] } : working, { strength: successes, data })
  if (effect) effect.detail = describe(effect, effect.detail)
  if (has('dispels')) yield* dispel(play, working, successes)
  if (has('unlocks')) yield* unlock(play, working, successes)
  if (has('sees-invisible')) seeInvisible(play, working, successes)

  const struck = yield* struckBy(play, working)
  const label = has('missile') && struck.length === 0 ? 'Roll to hit, dodge and soak' : 'Roll resistance'
  const resistible = has('missile') || (resistPoolOf(spell) !== undefined && (targets.length > 0 || !effect))
  const resisting = resistible && (options.flag('resist') || (yield* offer('resist', label)))
  if (spell.damage) yield* strike(play, { ...working, targets: struck }, successes, resisting)
  else if (resisting && !effect) yield* resistInstant(play, working, successes)
  if (resisting && effect)
    for (const target of targets) if (play.state.effects[effect.id]) yield* resistEffect(play, effect, target)
}
