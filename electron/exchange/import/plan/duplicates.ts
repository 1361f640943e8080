import type { ImportPreview } from '../../../../shared/ipc/import'
import type { Spell, Table } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import type { Draft } from '../../../rules/magic/library-checks'
import { identityOf } from '../../../rules/model/saved-state'
import { isSameContent, isUnedited } from '../../../rules/party/transfer'

export type DuplicateChoice = ImportPreview['duplicates']['choice']

export interface Candidate<T> {
  draft: Draft<T>
  /** What it becomes when it replaces another. Without this, it replaces it whole. */
  over?(old: Draft<T>): Draft<T>
  /** Why it cannot be imported. */
  problem?: string
}

/** `held` is a pack's copy of what the library already has, so that nothing is lost by leaving it out. */
export type Outcome<T> =
  | { fate: 'new' | 'replaces' | 'copy'; draft: Draft<T> }
  | { fate: 'refused' | 'duplicate'; reason: string }
  | { fate: 'held' }

export function freeName(name: string, isTaken: (name: string) => boolean, from = 2): { name: string; copy: number } {
  for (let copy = from; ; copy++) {
    const numbered = `${name.slice(0, LIMITS.name - 8).trim()} (${copy})`
    if (!isTaken(numbered)) return { name: numbered, copy }
  }
}

/** Settles each candidate whose name the library or an earlier one already has. */
export function settle<T extends Spell | Table>(
  candidates: Candidate<T>[],
  library: Record<string, T>,
  choice: DuplicateChoice,
  problemOf: (draft: Draft<T>) => string | undefined,
): Map<Candidate<T>, Outcome<T>> {
  const held = new Map<string, Draft<T>>(Object.values(library).map((item) => [identityOf(item), item]))
  const accepted = new Map<string, { candidate: Candidate<T>; draft: Draft<T> }>()
  const lastCopies = new Map<string, number>()
  const outcomes = new Map<Candidate<T>, Outcome<T>>()

  function renamed(draft: Draft<T>, identity: string): Draft<T> {
    const isTaken = (name: string) => [held, accepted].some((names) => names.has(identityOf({ ...draft, name })))
    const { name, copy } = freeName(draft.name, isTaken, lastCopies.get(identity))
    lastCopies.set(identity, copy)
    return { ...draft, name }
  }

  function outcomeOf({ draft, over, problem }: Candidate<T>): Outcome<T> {
    if (problem) return { fate: 'refused', reason: problem }
    const identity = identityOf(draft)
    const earlier = accepted.get(identity)
    const old = earlier?.draft ?? held.get(identity)
    if (!old) return { fate: 'new', draft }
    if (!over && (isSameContent(draft, old) || (isUnedited(draft) && (isUnedited(old) || choice !== 'replace'))))
      return { fate: 'held' }
    if (choice === 'keep') return { fate: 'copy', draft: renamed(draft, identity) }
    if (choice === 'skip' || (choice === 'edits' && !isUnedited(old)))
      return { fate: 'duplicate', reason: `It is already ${earlier ? 'in this import' : 'in the library'}.` }
    const replacement = { ...(over?.(old) ?? draft), id: old.id }
    if (earlier) outcomes.set(earlier.candidate, { fate: 'refused', reason: 'A later one of that name replaces it.' })
    return { fate: 'replaces', draft: over && problemOf(replacement) ? { ...draft, id: old.id } : replacement }
  }

  for (const candidate of candidates) {
    const outcome = outcomeOf(candidate)
    outcomes.set(candidate, outcome)
    if ('draft' in outcome) accepted.set(identityOf(outcome.draft), { candidate, draft: outcome.draft })
  }
  return outcomes
}

export const draftsIn = <T>(outcomes: Map<unknown, Outcome<T>>): Draft<T>[] =>
  [...outcomes.values()].flatMap((outcome) => ('draft' in outcome ? outcome.draft : []))
