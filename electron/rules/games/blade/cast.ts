import type { Spell } from '../../../../shared/library'
import { percent } from '../../../../shared/text'
import { choose, confirm, rollTotal } from '../../engine/asking'
import { conclude } from '../../magic/casting'
import { change, setCasts, setLocked } from '../../party/changes'
import type { Assessment, Cast } from '../../model/game'
import { damage } from '../../party/harm'
import { ruleOf } from '../../model/house-rules'
import { rollMishap } from '../../magic/mishaps'
import { note, type Play, type Procedure } from '../../engine/play'
import { stat, tallyOf } from '../../model/sheet'
import { doublings, takeEffect } from '../../magic/spell-effects'
import { castTarget } from './assess'
import { chanceForcingKills, kills, rollCheck, succeeded } from './check'
import { baseDifficulty, ESCALATION, MISHAP_SLOT } from './sheet'

function escalate(play: Play, { caster, spell }: Cast): void {
  setCasts(play, caster, spell, tallyOf(caster, spell).casts + 1, 'difficulty', baseDifficulty(spell))
}

function* chooseDoubling(play: Play, { caster, spell }: Cast): Procedure<Spell> {
  const numbers = doublings(spell)
  const options = [...numbers.map(({ id, label }) => ({ id, label })), { id: 'other', label: 'Something else' }]
  const choice =
    numbers.length > 0 && (yield* choose(`Critical Success: which of ${spell.name}’s numbers is doubled?`, options))
  const chosen = numbers.find(({ id }) => id === choice)
  note(play, chosen ? `Doubled: ${chosen.label.replace(':', '')}` : 'One of the spell’s numbers is doubled', caster)
  return chosen?.spell ?? spell
}

function* succeed(play: Play, cast: Cast, critical: boolean): Procedure {
  conclude(play, cast.caster, critical ? 'Critical Success' : 'Success', critical ? 'great' : 'good')
  escalate(play, cast)
  const spell = critical ? yield* chooseDoubling(play, cast) : cast.spell
  yield* takeEffect(play, { caster: cast.caster, spell, targets: cast.options.targets() })
}

function* force(play: Play, cast: Cast): Procedure {
  const { caster } = cast
  play.heading.forced = true
  note(play, 'The spell is forced', caster)
  const amount = yield* rollTotal(play, { who: caster, label: 'Forcing damage', count: 1, sides: 6 })
  const fatal = kills(caster, amount)
  if (fatal) yield* succeed(play, cast, true)
  yield* damage(play, caster, { amount })
  // Even a spell that has just healed them does not save a caster whom forcing kills.
  if (fatal) change(play, caster, 'dead', true)
  else yield* succeed(play, cast, false)
}

function fail(play: Play, cast: Cast, critical: boolean): void {
  conclude(play, cast.caster, critical ? 'Critical Failure' : 'Failure', critical ? 'dire' : 'bad')
  setLocked(play, cast.caster, cast.spell, true)
  if (ruleOf(play, ESCALATION) === 'attempt') escalate(play, cast)
}

export function* castSpell(play: Play, cast: Cast, { difficulty }: Assessment): Procedure {
  const { caster, spell } = cast
  const check = yield* rollCheck(play, caster, castTarget(cast, difficulty), 'Mind check', play.hints)
  if (succeeded(check)) return yield* succeed(play, cast, check === 'criticalSuccess')
  if (check === 'criticalFailure') {
    fail(play, cast, true)
    yield* rollMishap(play, { slot: MISHAP_SLOT, caster, spell, modifier: difficulty })
    return
  }
  const stakes = [
    `Forcing deals 1d6 to ${caster.name}, at Stamina ${stat(caster, 'stamina')} and Health ${stat(caster, 'health')}. Chance that it kills: ${percent(chanceForcingKills(caster))}.`,
    `Otherwise ${spell.name} is locked until the next day.`,
  ]
  if (yield* confirm(`${caster.name} fails. Force the spell?`, 'no', stakes)) yield* force(play, cast)
  else fail(play, cast, false)
}
