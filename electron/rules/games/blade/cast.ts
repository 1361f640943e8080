import {
  chooseDoubling,
  conclude,
  confirm,
  damage,
  note,
  percent,
  remember,
  rollMishap,
  rollTotal,
  ruleOf,
  say,
  setValues,
  takeEffect,
  type Cast,
  type Checked,
  type Play,
  type Procedure,
} from '../../kit'
import { chanceForcingKills, kills, rollCheck, succeeded } from './check'
import { ESCALATION, memoryOf, MISHAP_SLOT, type Blade } from './sheet'

function escalate(play: Play, { caster, spell }: Cast<Blade>): void {
  remember(play, caster, spell, 'casts', memoryOf(caster, spell).casts + 1)
}

function* succeed(play: Play, cast: Cast<Blade>, critical: boolean): Procedure {
  conclude(play, cast.caster, critical ? 'Critical Success' : 'Success', critical ? 'great' : 'good')
  escalate(play, cast)
  const spell = critical ? yield* chooseDoubling(play, cast.caster, cast.spell) : cast.spell
  yield* takeEffect(play, { caster: cast.caster, spell, targets: cast.options.targets() })
}

function* force(play: Play, cast: Cast<Blade>): Procedure {
  const { caster } = cast
  play.heading.forced = true
  note(play, 'The spell is forced', caster)
  const amount = yield* rollTotal(play, { topic: 'forcing', who: caster, label: 'Forcing damage', count: 1, sides: 6 })
  const fatal = kills(caster, amount)
  if (fatal) yield* succeed(play, cast, true)
  yield* damage(play, caster, { amount })
  // Even a spell that has just healed them does not save a caster whom forcing kills.
  yield* fatal ? setValues(play, caster, { dead: true }) : succeed(play, cast, false)
}

function fail(play: Play, cast: Cast<Blade>, critical: boolean): void {
  conclude(play, cast.caster, critical ? 'Critical Failure' : 'Failure', critical ? 'dire' : 'bad')
  remember(play, cast.caster, cast.spell, 'locked', true)
  if (ruleOf(play, ESCALATION) === 'attempt') escalate(play, cast)
}

export function* rollCast(play: Play, cast: Cast<Blade>, { check }: Checked): Procedure {
  const { caster, spell } = cast
  const verdict = yield* rollCheck(play, caster, check.target, 'Mind check', play.hints)
  if (succeeded(verdict)) return yield* succeed(play, cast, verdict === 'criticalSuccess')
  if (verdict === 'criticalFailure') {
    fail(play, cast, true)
    yield* rollMishap(play, { slot: MISHAP_SLOT, caster, spell, modifier: check.difficulty })
    return
  }
  const { stamina, health } = caster.values
  const stakes = [
    `Forcing deals 1d6 to ${caster.name}, at Stamina ${stamina} and Health ${health}. Chance that it kills: ${percent(chanceForcingKills(caster))}.`,
    `Otherwise ${spell.name} is locked until the next day.`,
  ]
  if (yield* confirm('force', say`${caster} fails. Force the spell?`, 'no', stakes)) yield* force(play, cast)
  else fail(play, cast, false)
}
