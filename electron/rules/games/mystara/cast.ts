import { conclude } from '../../magic/casting'
import { endEffect } from '../../time/effects'
import type { Assessment, Cast } from '../../model/game'
import { rollMishap } from '../../magic/mishaps'
import { keyword, modifier, TARGETS } from '../../engine/params'
import { note, type Play, type Procedure } from '../../engine/play'
import { botchCost, castingPool, EASIEST, HARDEST } from './assess'
import { rollPool } from './pool'
import { BOTCH_SLOT } from './sheet'
import { workSpell } from './spellwork'
import { payWillpower, pendingOf } from './wounds'

export const CAST_OPTIONS = [
  TARGETS,
  modifier('Difficulty modifier'),
  keyword('targets', 'Number of targets, if not named', 'number', { min: 1, max: 20, needs: 'per-target' }),
  keyword('reversed', 'Cast the reversed form', 'flag', { words: ['reversed', 'reverse'], needs: 'reverse' }),
  keyword('scene', 'Last the scene, where the spell allows either', 'flag', { needs: 'scene-or-longer' }),
  keyword('resist', 'Roll each target’s resistance', 'flag', { words: ['resist', 'resisted'] }),
]

function* breakLoose(play: Play, { caster, spell }: Cast): Procedure {
  const rolled = yield* rollMishap(play, { slot: BOTCH_SLOT, caster, spell })
  if (!rolled) note(play, 'The GM describes what breaks loose', caster)
}

export function* castSpell(play: Play, cast: Cast, { sum, difficulty }: Assessment): Procedure {
  const { caster, spell, options } = cast
  for (const begun of pendingOf(play, 'begun', caster)) endEffect(play, begun)
  if (options.flag('reversed') && spell.values.reverse) play.heading.title += `, reversed as ${spell.values.reverse}`
  if (sum.total > HARDEST) {
    conclude(play, caster, 'Control lost', 'dire')
    note(play, `loses control of the spell, at a difficulty above ${HARDEST}`, caster)
    payWillpower(play, caster, 1)
    return yield* breakLoose(play, cast)
  }
  const count = castingPool(caster)
  const roll = { who: caster, label: 'Int + Spellcasting', count, difficulty, details: play.hints, onesMatter: true }
  const { successes, ones, botch } = yield* rollPool(play, roll)
  if (botch) {
    conclude(play, caster, 'Botch', 'dire')
    payWillpower(play, caster, botchCost(play, count))
    yield* breakLoose(play, cast)
  } else if (successes === 0) {
    conclude(play, caster, 'Failure', 'bad')
    payWillpower(play, caster, 1 + ones)
  } else {
    conclude(play, caster, 'Success', 'good')
    if (sum.total < EASIEST) note(play, 'A free cast: no Willpower is spent', caster)
    else payWillpower(play, caster, 1)
    yield* workSpell(play, cast, successes)
  }
}
