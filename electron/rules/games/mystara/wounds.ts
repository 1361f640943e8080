import {
  adjust,
  change,
  damage,
  LIMITS,
  needNumber,
  type Character,
  type Harm,
  type Play,
  type Procedure,
} from '../../kit'
import { begunBy } from './effect-data'
import { hasSheet, HEALTH_LEVELS, ID, TRAITS, type Mage } from './sheet'

const PENALTIES = [0, 0, 1, 1, 2, 2, 5]

export const isIncapacitated = ({ values }: Mage): boolean => values.wounds >= HEALTH_LEVELS

/** Dice that the worst marked level takes from every pool. */
export const woundPenalty = (character: Character | undefined): number =>
  hasSheet(character) ? (PENALTIES[Math.min(character.values.wounds, PENALTIES.length - 1)] ?? 0) : 0

export const castingPool = (mage: Mage): number =>
  Math.max(0, mage.values.int + mage.values.spellcasting - woundPenalty(mage))

/** The dice in a pool of two traits, less wounds. */
export function* traitPool(play: Play, who: Character, ...traits: (keyof typeof TRAITS)[]): Procedure<number> {
  let dice = 0
  for (const trait of traits) dice += yield* needNumber(play, ID, who, TRAITS[trait])
  return Math.max(0, Math.min(LIMITS.dice, dice) - woundPenalty(who))
}

export function wound(play: Play, mage: Mage, { amount, kind }: Harm): void {
  const begun = begunBy(play, mage)
  if (begun) begun.data.taken += amount
  const marked = adjust(play, mage, 'wounds', amount)
  if (kind === 'aggravated') adjust(play, mage, 'aggravated', marked)
  if (marked < amount) change(play, mage, 'dead', true)
}

/** Normal wounds heal first, unless aggravated ones are named. */
export function mend(play: Play, mage: Mage, { amount, kind }: Harm): void {
  const { aggravated } = mage.values
  const healed = -adjust(play, mage, 'wounds', -(kind ? Math.min(amount, aggravated) : amount))
  change(play, mage, 'aggravated', kind ? aggravated - healed : Math.min(aggravated, mage.values.wounds))
}

/** Wounds set by hand hold the aggravated ones within them, and count towards a begun cast's difficulty. */
export function settleWounds(play: Play, mage: Mage, keys: string[]): void {
  const { aggravated, wounds } = mage.values
  if (aggravated > wounds && keys.includes('aggravated')) change(play, mage, 'wounds', aggravated)
  else if (aggravated > wounds) change(play, mage, 'aggravated', wounds)

  const begun = begunBy(play, mage)
  const earlier = play.before.characters[mage.id]
  if (begun && hasSheet(earlier) && keys.includes('wounds'))
    begun.data.taken = Math.max(0, begun.data.taken + wounds - earlier.values.wounds)
}

export function* payWillpower(play: Play, mage: Mage, cost: number): Procedure {
  const unpaid = cost + adjust(play, mage, 'willpower', -cost)
  yield* damage(play, mage, { amount: unpaid, kind: 'aggravated' })
}
