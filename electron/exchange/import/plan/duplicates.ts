import type { ImportPreview } from '../../../../shared/ipc/import'
import type { Spell, Table } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import type { Draft } from '../../../rules/magic/library-checks'
import { identityOf } from '../../../rules/model/saved-state'
import type { Skipped } from '../read/findings'
import { shortened } from '../read/markup'

export type DuplicateChoice = ImportPreview['duplicates']['choice']

export interface Candidate<T> {
  where: string
  draft: Draft<T>
  /** What it becomes when it replaces another. Without this, it replaces it whole. */
  over?(old: Draft<T>): Draft<T>
  /** Why it cannot be imported, if that is already known. */
  problem?: string
}

export interface Settled<T> {
  accepted: { draft: Draft<T>; duplicate: boolean }[]
  skipped: Skipped[]
  duplicates: number
}

export function freeName(name: string, isTaken: (name: string) => boolean, from = 2): { name: string; copy: number } {
  for (let copy = from; ; copy++) {
    const numbered = `${name.slice(0, LIMITS.name - 8).trim()} (${copy})`
    if (!isTaken(numbered)) return { name: numbered, copy }
  }
}

/** Sets aside the candidates that the rules would refuse, and settles names that the library or the file already has. */
export function settle<T extends Spell | Table>(
  candidates: Candidate<T>[],
  library: Record<string, T>,
  choice: DuplicateChoice,
  problemOf: (draft: Draft<T>) => string | undefined,
): Settled<T> {
  const held = new Map<string, Draft<T>>(Object.values(library).map((item) => [identityOf(item), item]))
  const accepted = new Map<string, Settled<T>['accepted'][number]>()
  const lastCopies = new Map<string, number>()
  const skipped: Skipped[] = []
  let duplicates = 0

  function renamed(draft: Draft<T>, identity: string): Draft<T> {
    const isTaken = (name: string) => [held, accepted].some((names) => names.has(identityOf({ ...draft, name })))
    const { name, copy } = freeName(draft.name, isTaken, lastCopies.get(identity))
    lastCopies.set(identity, copy)
    return { ...draft, name }
  }

  for (const { where, draft, over, problem } of candidates) {
    const identity = identityOf(draft)
    const old = accepted.get(identity)?.draft ?? held.get(identity)
    const replacement = old && choice === 'replace' && { ...(over?.(old) ?? draft), id: old.id }
    const refusal = problem ?? problemOf(replacement || draft)
    if (old && !refusal) duplicates++
    if (refusal) skipped.push({ where, reason: draft.name ? `${shortened(draft.name, 60)}: ${refusal}` : refusal })
    else if (old && choice === 'skip')
      skipped.push({
        where,
        reason: `${draft.name} is already ${held.has(identity) ? 'in the library' : 'in this import'}.`,
      })
    else {
      const settled = replacement || (old ? renamed(draft, identity) : draft)
      accepted.set(identityOf(settled), { draft: settled, duplicate: Boolean(old) })
    }
  }
  return { accepted: [...accepted.values()], skipped, duplicates }
}
