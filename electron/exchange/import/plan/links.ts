import type { Table } from '../../../../shared/library'
import type { Draft } from '../../../rules/magic/library-checks'
import { identityOf } from '../../../rules/model/saved-state'
import type { Outcome } from './duplicates'
import { relinked, type Renaming } from './rows'
import type { TableCandidate } from './tables'

/** Each table that comes in, by the identity that it had in its file. */
export function arrivingTables(
  candidates: TableCandidate[],
  outcomes: Map<unknown, Outcome<Table>>,
): Map<string, Draft<Table>> {
  const arriving = new Map<string, Draft<Table>>()
  for (const candidate of candidates) {
    const outcome = outcomes.get(candidate)
    if (outcome && 'draft' in outcome)
      arriving.set(identityOf({ game: outcome.draft.game, name: candidate.knownAs }), outcome.draft)
  }
  return arriving
}

export const renamingIn =
  (arriving: Map<string, Draft<Table>>, game: string): Renaming =>
  (name) =>
    arriving.get(identityOf({ game, name }))?.name ?? name

/** A link goes by name, so it follows a table that comes in under another: renamed, or numbered as a copy. */
export function relink(arriving: Map<string, Draft<Table>>, outcomes: Map<unknown, Outcome<Table>>): void {
  for (const outcome of outcomes.values()) {
    if (!('draft' in outcome)) continue
    const nameOf = renamingIn(arriving, outcome.draft.game)
    outcome.draft = { ...outcome.draft, rows: outcome.draft.rows.map((row) => relinked(row, nameOf)) }
  }
}
