import type { Spell, Table } from '../../../../shared/library'
import { plural } from '../../../../shared/text'
import { OTHER_TEXT, type SortedList } from '../interpret/sorting'
import type { Skipped } from '../read/findings'
import { shortened } from '../words/names'
import type { Candidate, Outcome } from './duplicates'
import type { PlannedGames } from './games'
import { leftOutName } from './lists'
import type { Settled } from './settled'

const byPlace = new Intl.Collator('en', { numeric: true })

const named = ({ name }: { name: string }, reason: string) => (name ? `${shortened(name, 60)}: ${reason}` : reason)

function refused<T extends Spell | Table>(
  candidates: (Candidate<T> & { where: string })[],
  outcomes: Map<unknown, Outcome<T>>,
): Skipped[] {
  return candidates.flatMap((candidate) => {
    const outcome = outcomes.get(candidate)
    return outcome && 'reason' in outcome
      ? { where: candidate.where, reason: named(candidate.draft, outcome.reason) }
      : []
  })
}

/** All that will not be imported. A lost spell or row matters more than a list of contents, so whole lists come last. */
export function skippedIn(
  { games }: PlannedGames,
  unread: Skipped[],
  lists: SortedList[],
  settled: Settled,
): Skipped[] {
  const { spells, tables, spellOutcomes, tableOutcomes } = settled
  const refusedGames = games
    .filter(({ fate }) => fate === 'refused')
    .map(({ where, declaration, notes }) => ({ where, reason: `${declaration.name}: ${notes.join(' ')}` }))
  const strays = spells
    .filter((spell) => spell.stray && !spellOutcomes.has(spell))
    .map(({ where, draft, stray }) => ({ where, reason: named(draft, `${stray} Tick it to import it.`) }))
  const records = [
    ...unread,
    ...strays,
    ...tables.flatMap(({ skipped }) => skipped),
    ...refused(spells, spellOutcomes),
    ...refused(tables, tableOutcomes),
  ]
  const leftOut = lists
    .filter(({ id, kind }) => kind === 'none' && id !== OTHER_TEXT)
    .map((list) => ({
      where: list.where,
      reason: `${leftOutName(list)} (${plural(list.records.length, 'item')}): ${list.aside}`,
    }))
  return [...refusedGames, ...records.toSorted((a, b) => byPlace.compare(a.where, b.where)), ...leftOut]
}

export function whyNothing(duplicates: number, [first]: Skipped[]): string {
  if (duplicates > 0)
    return 'The library already has everything that could be read. Replace the duplicates, or keep both.'
  return first
    ? `Nothing can be imported. At ${first.where}: ${first.reason}`
    : 'No spell or table in it is both new and ticked.'
}
