import {
  adjust,
  asItStands,
  askRoll,
  facesOf,
  offer,
  recordRoll,
  say,
  type Character,
  type Play,
  type Procedure,
  type Roll,
} from '../../kit'
import { isAdventurer } from './sheet'

/** From worst to best. */
export const DEGREES = ['Terrible Failure', 'Failure', 'Success', 'Great Success'] as const

export type Degree = (typeof DEGREES)[number]

export type Edge = 'advantage' | 'disadvantage' | undefined

export interface Attempt extends Pick<Roll, 'topic' | 'who' | 'label'> {
  target: number
  edge?: Edge
  details?: string[]
}

export function judgeCheck(face: number, target: number): Degree {
  if (face <= target && face < 20) return face <= Math.floor(target / 2) ? 'Great Success' : 'Success'
  return face > Math.min(Math.floor(1.5 * target), 19) ? 'Terrible Failure' : 'Failure'
}

export const succeeded = (degree: Degree): boolean => degree === 'Success' || degree === 'Great Success'

const kept = (faces: number[], edge: Edge) => (edge === 'disadvantage' ? Math.max(...faces) : Math.min(...faces))

export function checkOdds(target: number, edge: Edge): Record<Degree, number> {
  const odds = { 'Terrible Failure': 0, Failure: 0, Success: 0, 'Great Success': 0 }
  for (let face = 1; face <= 20; face++) {
    // Of the 400 pairs, this many keep that face.
    const pairs = edge === 'advantage' ? 41 - 2 * face : edge === 'disadvantage' ? 2 * face - 1 : 20
    odds[judgeCheck(face, target)] += pairs / 400
  }
  return odds
}

export const wordCheck = (target: number, edge: Edge): string =>
  `${edge ? `2d20 with ${edge}` : 'd20'}, needs ${Math.min(target, 19)} or less`

/** The GM may give one of the options in place of a die. */
export function* tryCheck(
  play: Play,
  attempt: Attempt,
  options?: Roll['options'],
): Procedure<Degree | { option: string }> {
  const { topic, who, label, edge, details } = attempt
  const target = yield* asItStands(`${topic} ${who.id}`, attempt.target)
  const dice = { count: edge ? 2 : 1, sides: 20, called: 'faces' as const }
  const roll = { topic, who, label, ...dice, details: details ?? [wordCheck(target, edge)], options }
  const answer = yield* askRoll(roll)
  if ('option' in answer) return answer
  const face = kept(facesOf(answer), edge)
  const degree = judgeCheck(face, target)
  recordRoll(play, roll, answer, `${edge ? `${face} kept with ${edge}, ` : ''}${degree} against ${target}`)
  return degree
}

export function* rollCheck(play: Play, attempt: Attempt): Procedure<Degree> {
  const result = yield* tryCheck(play, attempt)
  return typeof result === 'string' ? result : 'Failure'
}

/** Offers a reroll to someone who has one, and spends it if it is taken. A foe who casts nothing is not offered one. */
export function* takesReroll(play: Play, who: Character, roll: 'check' | 'save' | 'rest'): Procedure<boolean> {
  if (!isAdventurer(who) || who.values.rerolls === 0 || (who.values.npc && !who.caster)) return false
  const what = { check: 'the check', save: `${who.name}’s save`, rest: `a check of ${who.name}’s` }[roll]
  if (!(yield* offer('reroll', `Reroll ${what} (${who.values.rerolls} left)`, `${roll} ${who.id}`))) return false
  adjust(play, who, 'rerolls', -1)
  return true
}

export const rollAgain = (play: Play, attempt: Attempt): Procedure<Degree> =>
  rollCheck(play, { ...attempt, topic: `${attempt.topic} again`, label: say`${attempt.label}, rerolled` })
