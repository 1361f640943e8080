import { adjust, change } from '../../party/changes'
import type { Harm } from '../../model/game'
import type { Play, World } from '../../engine/play'
import { stat } from '../../model/sheet'
import type { Character, Effect } from '../../model/state'
import { ID } from './sheet'

export const HEALTH_LEVELS = 7
const PENALTIES = [0, 0, 1, 1, 2, 2, 5]

export const isIncapacitated = (mage: Character): boolean => stat(mage, 'wounds') >= HEALTH_LEVELS

/** Dice that the worst marked level takes from every pool. */
export const woundPenalty = (character: Character): number =>
  character.game === ID ? (PENALTIES[Math.min(stat(character, 'wounds'), PENALTIES.length - 1)] ?? 0) : 0

export const poolOf = (mage: Character, ...traits: string[]): number =>
  Math.max(0, traits.reduce((dice, trait) => dice + stat(mage, trait), 0) - woundPenalty(mage))

export const pendingOf = (world: World, tag: 'begun' | 'initiative', mage?: Character): Effect[] =>
  Object.values(world.state.effects).filter(
    ({ kind, game, tags, owner }) =>
      kind === 'pending' && game === ID && tags.includes(tag) && (!mage || owner === mage.id),
  )

export function wound(play: Play, mage: Character, { amount, aggravated }: Harm): void {
  for (const { data } of pendingOf(play, 'begun', mage)) data.taken = Number(data.taken) + amount
  const marked = adjust(play, mage, 'wounds', amount)
  if (aggravated) adjust(play, mage, 'aggravated', marked)
  if (marked < amount) change(play, mage, 'dead', true)
}

/** Normal wounds heal first, unless aggravated ones are named. */
export function mend(play: Play, mage: Character, { amount, aggravated }: Harm): void {
  const healed = -adjust(play, mage, 'wounds', -(aggravated ? Math.min(amount, stat(mage, 'aggravated')) : amount))
  const left = aggravated ? stat(mage, 'aggravated') - healed : Math.min(stat(mage, 'aggravated'), stat(mage, 'wounds'))
  change(play, mage, 'aggravated', left)
}

export function payWillpower(play: Play, mage: Character, cost: number): void {
  const unpaid = cost + adjust(play, mage, 'willpower', -cost)
  if (unpaid > 0) wound(play, mage, { amount: unpaid, aggravated: true })
}
