import { askRoll, recordRoll, totalOf } from '../../engine/asking'
import { chanceThat, distributionOfDice } from '../../notation/distribution'
import type { Play, Procedure } from '../../engine/play'
import { stat } from '../../model/sheet'
import type { Character } from '../../model/state'

export type Check = 'criticalSuccess' | 'success' | 'failure' | 'criticalFailure'

const CHECK_DICE = { count: 2, sides: 6 }
const CHECK_TOTALS = distributionOfDice(CHECK_DICE)
const FORCING_TOTALS = distributionOfDice({ count: 1, sides: 6 })

/** Only a double 1 totals 2 and only a double 6 totals 12, so the total settles the check. */
export function judgeCheck(total: number, target: number): Check {
  if (total === 2) return 'criticalSuccess'
  if (total === 12) return 'criticalFailure'
  return total <= target ? 'success' : 'failure'
}

export const succeeded = (check: Check): boolean => check === 'success' || check === 'criticalSuccess'

export const chanceOf = (target: number, holds: (check: Check) => boolean): number =>
  chanceThat(CHECK_TOTALS, (total) => holds(judgeCheck(total, target)))

export const targetFor = (caster: Character, difficulty: number, bonus = 0): number =>
  stat(caster, 'mind') - difficulty + stat(caster, 'bonus') + bonus

export const kills = (caster: Character, damage: number): boolean =>
  damage >= stat(caster, 'stamina') + stat(caster, 'health')

export const chanceForcingKills = (caster: Character): number =>
  chanceThat(FORCING_TOTALS, (damage) => kills(caster, damage))

export const wordTarget = (target: number): string =>
  target <= 2 ? 'needs double 1' : `needs ${Math.min(target, 11)} or less`

export function* rollCheck(
  play: Play,
  who: Character,
  target: number,
  label: string,
  details: string[],
): Procedure<Check> {
  const roll = { who, label, ...CHECK_DICE, details }
  const answer = yield* askRoll(roll)
  recordRoll(play, roll, answer, `${totalOf(answer)}, ${wordTarget(target)}`)
  return judgeCheck(totalOf(answer), target)
}
