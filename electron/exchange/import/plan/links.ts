import type { Row, Table } from '../../../../shared/library'
import { identityOf } from '../../../rules/model/saved-state'
import type { Outcome } from './duplicates'
import type { TableCandidate } from './tables'

/** A link goes by name, so it follows a table that comes in under another: renamed, or numbered as a copy. */
export function relink(candidates: TableCandidate[], outcomes: Map<unknown, Outcome<Table>>): void {
  const arriving = candidates.flatMap((candidate) => {
    const outcome = outcomes.get(candidate)
    return outcome && 'draft' in outcome ? { outcome, knownAs: candidate.knownAs } : []
  })
  const names = new Map(
    arriving.map(({ outcome: { draft }, knownAs }) => [identityOf({ game: draft.game, name: knownAs }), draft.name]),
  )
  for (const { outcome } of arriving) {
    const { game, rows } = outcome.draft
    const linked = (row: Row) => {
      const rollsOn = row.rollsOn && names.get(identityOf({ game, name: row.rollsOn }))
      return rollsOn ? { ...row, rollsOn } : row
    }
    outcome.draft = { ...outcome.draft, rows: rows.map(linked) }
  }
}
