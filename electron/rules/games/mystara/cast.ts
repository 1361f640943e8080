import {
  conclude,
  endEffect,
  keyword,
  modifier,
  note,
  rollMishap,
  TARGETS,
  type Cast,
  type Checked,
  type Play,
  type Procedure,
} from '../../kit'
import { botchCost, EASIEST, HARDEST } from './assess'
import { begunBy } from './effect-data'
import { rollPool } from './pool'
import { BOTCH_SLOT, type Mystara } from './sheet'
import { workSpell } from './spellwork'
import { payWillpower } from './wounds'

export const CAST_OPTIONS = [
  TARGETS,
  modifier('Difficulty modifier'),
  keyword('targets', 'Number of targets, if not named', 'number', { min: 1, max: 20, needs: 'per-target' }),
  keyword('reversed', 'Cast the reversed form', 'flag', { words: ['reversed', 'reverse'], needs: 'reverse' }),
  keyword('scene', 'Last the scene, where the spell allows either', 'flag', { needs: 'scene-or-longer' }),
  keyword('resist', 'Roll each target’s resistance', 'flag', { words: ['resist', 'resisted'] }),
]

/** A spell that a botch turns on someone has no successes of its own, and works as if with one. */
function* breakLoose(play: Play, { caster, spell }: Cast<Mystara>): Procedure {
  const rolled = yield* rollMishap(play, { slot: BOTCH_SLOT, caster, spell, given: { succ: 1 } })
  if (!rolled) note(play, 'The GM describes what breaks loose', caster)
}

export function* rollCast(play: Play, cast: Cast<Mystara>, { check }: Checked): Procedure {
  const { caster, spell } = cast
  const { sum, difficulty, dice: count } = check
  const begun = begunBy(play, caster)
  if (begun?.spell === spell.id) endEffect(play, begun)
  if (sum.total > HARDEST) {
    conclude(play, caster, 'Control lost', 'dire')
    note(play, `loses control of the spell, at a difficulty above ${HARDEST}`, caster)
    yield* payWillpower(play, caster, 1)
    return yield* breakLoose(play, cast)
  }

  const roll = { topic: 'check', who: caster, label: 'Int + Spellcasting', count, difficulty, details: play.hints }
  const { successes, ones, botch } = yield* rollPool(play, { ...roll, onesMatter: true, settled: true })
  if (botch) {
    conclude(play, caster, 'Botch', 'dire')
    yield* payWillpower(play, caster, botchCost(play, count))
    yield* breakLoose(play, cast)
  } else if (successes === 0) {
    conclude(play, caster, 'Failure', 'bad')
    yield* payWillpower(play, caster, 1 + ones)
  } else {
    conclude(play, caster, 'Success', 'good')
    if (sum.total < EASIEST) note(play, 'A free cast: no Willpower is spent', caster)
    else yield* payWillpower(play, caster, 1)
    yield* workSpell(play, cast, successes)
  }
}
