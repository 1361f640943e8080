import {
  askRoll,
  chanceThat,
  distributionOfDice,
  recordRoll,
  totalOf,
  type Play,
  type Procedure,
  type Words,
} from '../../kit'
import type { Caster } from './sheet'

export type Verdict = 'criticalSuccess' | 'success' | 'failure' | 'criticalFailure'

const CHECK_DICE = { count: 2, sides: 6 }
const CHECK_TOTALS = distributionOfDice(CHECK_DICE)
const FORCING_TOTALS = distributionOfDice({ count: 1, sides: 6 })

/** Only a double 1 totals 2 and only a double 6 totals 12, so the total settles the check. */
export function judgeCheck(total: number, target: number): Verdict {
  if (total === 2) return 'criticalSuccess'
  if (total === 12) return 'criticalFailure'
  return total <= target ? 'success' : 'failure'
}

export const succeeded = (verdict: Verdict): boolean => verdict === 'success' || verdict === 'criticalSuccess'

export const chanceOf = (target: number, holds: (verdict: Verdict) => boolean): number =>
  chanceThat(CHECK_TOTALS, (total) => holds(judgeCheck(total, target)))

export const targetFor = ({ values }: Caster, difficulty: number, bonus = 0): number =>
  values.mind - difficulty + values.bonus + bonus

export const kills = ({ values }: Caster, amount: number): boolean => amount >= values.stamina + values.health

export const chanceForcingKills = (caster: Caster): number =>
  chanceThat(FORCING_TOTALS, (damage) => kills(caster, damage))

export const wordTarget = (target: number): string =>
  target <= 2 ? 'needs double 1' : `needs ${Math.min(target, 11)} or less`

export function* rollCheck(
  play: Play,
  who: Caster,
  target: number,
  label: Words,
  details: string[],
): Procedure<Verdict> {
  const roll = { topic: 'check', who, label, ...CHECK_DICE, details }
  const answer = yield* askRoll(roll)
  recordRoll(play, roll, answer, `${totalOf(answer)}, ${wordTarget(target)}`)
  return judgeCheck(totalOf(answer), target)
}
