import {
  adjust,
  askNumber,
  conclude,
  confirm,
  doublings,
  keyword,
  modifier,
  needNumber,
  note,
  offer,
  remember,
  retractOffer,
  ruleOf,
  say,
  takeEffect,
  TARGETS,
  type Cast,
  type Checked,
  type Play,
  type Procedure,
  type Spell,
  type Tone,
} from '../../kit'
import { edgeOf } from './assess'
import { DEGREES, takesReroll, rollAgain, rollCheck, succeeded, type Degree } from './check'
import { checkDdm, triggerDdm } from './ddm'
import { castingWith, castsToday, DAILY_RULE, ddmDie, DEX, ID, mishapSlot, usesAreLimited, type Argosa } from './sheet'

export const CAST_OPTIONS = [
  TARGETS,
  modifier('Modifier to the target'),
  keyword('advantage', 'Advantage', 'flag', { words: ['advantage', 'adv'] }),
  keyword('disadvantage', 'Disadvantage', 'flag', { words: ['disadvantage', 'dis'] }),
  keyword('favour', 'Spend Favour, as a Cultist', 'flag', { words: ['favour', 'favor'] }),
  keyword('stealth', 'Cast stealthily', 'flag', { words: ['stealth', 'stealthy', 'stealthily'] }),
  keyword('vs', 'Observer’s Perc, with Detection', 'number', { min: 1, max: 30 }),
]

const TONES: Record<Degree, Tone> = {
  'Great Success': 'great',
  Success: 'good',
  Failure: 'bad',
  'Terrible Failure': 'dire',
}

function* sneak(play: Play, { caster, options }: Cast<Argosa>): Procedure {
  const target = (yield* needNumber(play, ID, caster, DEX)) + Number(caster.values.sleight)
  const prompt = 'What is the observer’s Perc, with 1 added for Detection?'
  const perception =
    options.number('vs') ?? (yield* askNumber('observer', prompt, { min: 1, max: 30, default: 10 })) ?? 10
  const hiding = yield* rollCheck(play, { topic: 'stealth', who: caster, label: 'Dex (Sleight of Hand)', target })
  const observer = { topic: 'detection', who: { name: 'Observer' }, label: 'Perc (Detection)', target: perception }
  const lead = DEGREES.indexOf(hiding) - DEGREES.indexOf(yield* rollCheck(play, observer))
  const unseen = lead === 0 ? yield* confirm('tie', say`A tie. Does ${caster}’s casting go unnoticed?`, 'no') : lead > 0
  note(play, unseen ? 'The casting goes unnoticed' : 'The casting is noticed', caster)
}

function potent(play: Play, { caster, spell }: Cast<Argosa>): Spell {
  note(play, spell.values.great ? `Extra potent: ${spell.values.great}` : 'The spell is extra potent', caster)
  return doublings(play, spell).find(({ id }) => id === spell.values.doubles)?.spell ?? spell
}

/** Favour is declared with the blessing, or taken up before its die is rolled. */
function* spendsFavour(play: Play, { caster, options }: Cast<Argosa>): Procedure<boolean> {
  const { cultist, favour } = caster.values
  if (!options.flag('favour') && !(cultist && favour > 0 && (yield* offer('favour', 'Spend Favour')))) return false
  adjust(play, caster, 'favour', -1)
  play.heading.chance = 1
  return true
}

export function* rollCast(play: Play, cast: Cast<Argosa>, { check }: Checked): Procedure {
  const { caster, spell, options } = cast
  if (options.flag('stealth') || options.has('vs')) yield* sneak(play, cast)
  const isFavoured = yield* spendsFavour(play, cast)
  const { attribute, skill } = castingWith(caster)
  const attempt = {
    topic: 'check',
    who: caster,
    label: `${attribute.label} (${skill})`,
    target: check.target,
    edge: edgeOf(cast),
    details: play.hints,
  }
  const first = yield* rollCheck(play, attempt)
  yield* retractOffer('favour')
  const rolled =
    first !== 'Great Success' && (yield* takesReroll(play, caster, 'check')) ? yield* rollAgain(play, attempt) : first
  if (isFavoured && !succeeded(rolled)) note(play, 'Favour makes it a success', caster)
  const degree = isFavoured && !succeeded(rolled) ? 'Success' : rolled
  conclude(play, caster, degree, TONES[degree])
  const triggered = !isFavoured && (degree === 'Terrible Failure' || (yield* checkDdm(play, caster, ddmDie(caster))))

  if (usesAreLimited(play)) adjust(play, caster, 'uses', -1)
  if (!caster.values.cultist && (succeeded(degree) || ruleOf(play, DAILY_RULE) === 'attempts'))
    remember(play, caster, spell, 'casts', castsToday(caster, spell) + 1)
  if (succeeded(degree))
    yield* takeEffect(play, {
      caster,
      spell: degree === 'Great Success' ? potent(play, cast) : spell,
      targets: options.targets(),
    })
  if (triggered) yield* triggerDdm(play, caster, mishapSlot(caster), spell)
}
