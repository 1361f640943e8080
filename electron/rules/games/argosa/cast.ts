import type { Spell } from '../../../../shared/library'
import type { Tone } from '../../../../shared/log'
import { askNumber, confirm, offer } from '../../engine/asking'
import { conclude } from '../../magic/casting'
import { adjust, setCasts } from '../../party/changes'
import type { Assessment, Cast } from '../../model/game'
import { ruleOf } from '../../model/house-rules'
import { keyword, modifier, TARGETS } from '../../engine/params'
import { note, type Play, type Procedure } from '../../engine/play'
import { is, stat, tallyOf } from '../../model/sheet'
import { doublings, takeEffect } from '../../magic/spell-effects'
import { edgeOf, usesAreLimited } from './assess'
import { DEGREES, rollCheck, succeeded, type Degree } from './check'
import { checkDdm, triggerDdm } from './ddm'
import { DAILY_RULE, ddmDie } from './sheet'

export const CAST_OPTIONS = [
  TARGETS,
  modifier('Modifier to the target'),
  keyword('advantage', 'Advantage', 'flag', { words: ['advantage', 'adv'] }),
  keyword('disadvantage', 'Disadvantage', 'flag', { words: ['disadvantage', 'dis'] }),
  keyword('stealth', 'Cast stealthily', 'flag', { words: ['stealth', 'stealthy', 'stealthily'] }),
  keyword('vs', 'Observer’s Perc, with Detection', 'number', { min: 1, max: 30 }),
]

const TONES: Record<Degree, Tone> = {
  'Great Success': 'great',
  Success: 'good',
  Failure: 'bad',
  'Terrible Failure': 'dire',
}

function* sneak(play: Play, { caster, options }: Cast): Procedure {
  const target = stat(caster, 'dex') + Number(is(caster, 'sleight'))
  const perception =
    options.number('vs') ??
    (yield* askNumber('What is the observer’s Perc, with 1 added for Detection?', { min: 1, max: 30, default: 10 })) ??
    10
  const hiding = yield* rollCheck(play, { who: caster, label: 'Dex (Sleight of Hand)', target })
  const watching = yield* rollCheck(play, { who: 'Observer', label: 'Perc (Detection)', target: perception })
  const lead = DEGREES.indexOf(hiding) - DEGREES.indexOf(watching)
  const unseen = lead === 0 ? yield* confirm(`A tie. Does ${caster.name}’s casting go unnoticed?`, 'no') : lead > 0
  note(play, unseen ? 'The casting goes unnoticed' : 'The casting is noticed', caster)
}

function* castingCheck(play: Play, cast: Cast, target: number): Procedure<Degree> {
  const { caster } = cast
  const check = { who: caster, label: 'Int (Arcane Lore)', target, edge: edgeOf(cast), details: play.hints }
  const degree = yield* rollCheck(play, check)
  const rerolls = stat(caster, 'rerolls')
  if (degree === 'Great Success' || rerolls === 0 || !(yield* offer('reroll', `Reroll the check (${rerolls} left)`)))
    return degree
  adjust(play, caster, 'rerolls', -1)
  return yield* rollCheck(play, { ...check, label: 'Int (Arcane Lore), rerolled' })
}

function potent(play: Play, { caster, spell }: Cast): Spell {
  note(play, spell.values.great ? `Extra potent: ${spell.values.great}` : 'The spell is extra potent', caster)
  return doublings(spell).find(({ id }) => id === spell.values.doubles)?.spell ?? spell
}

export function* castSpell(play: Play, cast: Cast, { difficulty }: Assessment): Procedure {
  const { caster, spell, options } = cast
  if (options.flag('stealth') || options.has('vs')) yield* sneak(play, cast)
  const degree = yield* castingCheck(play, cast, difficulty)
  conclude(play, caster, degree, TONES[degree])
  const triggered = degree === 'Terrible Failure' || (yield* checkDdm(play, caster, ddmDie(caster)))
  if (usesAreLimited(play)) adjust(play, caster, 'uses', -1)
  if (succeeded(degree) || ruleOf(play, DAILY_RULE) === 'attempts')
    setCasts(play, caster, spell, tallyOf(caster, spell).casts + 1, 'casts today')
  if (succeeded(degree))
    yield* takeEffect(play, {
      caster,
      spell: degree === 'Great Success' ? potent(play, cast) : spell,
      targets: options.targets(),
    })
  if (triggered) yield* triggerDdm(play, caster, spell)
}
