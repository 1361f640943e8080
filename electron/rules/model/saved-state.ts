import { fail, ok, type Result } from '../../../shared/result'
import type { Game } from './game'
import type { State } from './state'
import { stateProblem } from './validation'

/** A state as the file holds it. Parts that have not changed stay the same objects from one call to the next. */
export const toSaved = (_games: readonly Game[], state: State): State => state

/** Checks a file's state in full. The failure names the place and the fault. */
export function fromSaved(games: readonly Game[], saved: unknown): Result<State> {
  const problem = stateProblem(games, saved as State)
  return problem ? fail(problem) : ok(saved as State)
}
