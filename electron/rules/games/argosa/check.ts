import { asItStands, askRoll, facesOf, recordRoll, type Play, type Procedure, type Roll } from '../../kit'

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

export function* rollCheck(play: Play, attempt: Attempt): Procedure<Degree> {
  const { topic, who, label, edge, details } = attempt
  const target = yield* asItStands(`${topic} ${who.id}`, attempt.target)
  const dice = { count: edge ? 2 : 1, sides: 20, called: 'faces' as const }
  const roll = { topic, who, label, ...dice, details: details ?? [wordCheck(target, edge)] }
  const answer = yield* askRoll(roll)
  const face = kept(facesOf(answer), edge)
  const degree = judgeCheck(face, target)
  recordRoll(play, roll, answer, `${edge ? `${face} kept with ${edge}, ` : ''}${degree} against ${target}`)
  return degree
}
