import type { ImportChoices } from '../../../../shared/ipc/import'
import type { Spell, Table } from '../../../../shared/library'
import { listOf, plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import { changeLibrary } from '../../../rules/magic/library'
import { spellProblem, tableProblem } from '../../../rules/magic/library-checks'
import { gameById } from '../../../rules/model/game'
import { identityOf } from '../../../rules/model/saved-state'
import { guessGame } from '../interpret/guess-game'
import type { Skipped } from '../read/findings'
import type { Imported } from '../read/sources'
import { planCharacter } from './character'
import { settle, type Candidate, type DuplicateChoice } from './duplicates'
import { blankPreview, itemsOf, MOST_SHOWN, type Plan } from './preview'
import { planSpells } from './spells'
import { planTables } from './tables'

const MOST_NOTES = 12

/** A file of nothing but shipped spells or tables can only be meant to replace them. */
function usualChoice({ state }: World, spells: Candidate<Spell>[], tables: Candidate<Table>[]): DuplicateChoice {
  const allShipped = <T extends Spell | Table>(candidates: Candidate<T>[], library: Record<string, T>) => {
    const shipped = new Set(
      Object.values(library)
        .filter(({ origin }) => origin !== 'homebrew')
        .map(identityOf),
    )
    return candidates.every(({ draft }) => shipped.has(identityOf(draft)))
  }
  return allShipped(spells, state.spells) && allShipped(tables, state.tables) ? 'replace' : 'skip'
}

const byPlace = new Intl.Collator('en', { numeric: true })

function whyNothing(duplicates: number, [first]: Skipped[]): string {
  if (duplicates > 0)
    return 'The library already has everything that could be read. Replace the duplicates, or keep both.'
  return first ? `Nothing can be imported. At ${first.where}: ${first.reason}` : 'There are no spells or tables in it.'
}

export function planImport(world: World, reading: Imported, choices: ImportChoices): Plan {
  const [character] = reading.characters
  if (character) return planCharacter(world, reading.source, character, choices)

  const needsGame = reading.spells.length + reading.tables.length > 0
  const game = needsGame ? (gameById(world, choices.game) ?? guessGame(world, reading)) : undefined
  const taken = choices.consequences ?? true
  const spellPlan = game && planSpells(world, reading, game, choices)
  const tablePlan = game && planTables(reading.tables, game, taken)
  const spellCandidates = [
    ...(spellPlan?.candidates ?? []),
    ...reading.packs.flatMap(({ where, pack }) => pack.spells.map((draft) => ({ where, draft }))),
  ]
  const tableCandidates = [
    ...(tablePlan?.candidates ?? []),
    ...reading.packs.flatMap(({ where, pack }) => pack.tables.map((draft) => ({ where, draft }))),
  ]

  const choice = choices.duplicates ?? usualChoice(world, spellCandidates, tableCandidates)
  const spells = settle<Spell>(spellCandidates, world.state.spells, choice, (draft) => spellProblem(world, draft))
  const tables = settle<Table>(tableCandidates, world.state.tables, choice, (draft) => tableProblem(world, draft))
  const skipped = [...reading.skipped, ...spells.skipped, ...tables.skipped].toSorted((a, b) =>
    byPlace.compare(a.where, b.where),
  )
  const duplicates = spells.duplicates + tables.duplicates
  const count = spells.accepted.length + tables.accepted.length
  const amounts = [plural(spells.accepted.length, 'spell'), plural(tables.accepted.length, 'table')]
  const what = listOf(amounts.filter((amount) => !amount.startsWith('0'))) || 'nothing'
  const notes = [...(spellPlan?.notes ?? []), ...(tablePlan?.notes ?? [])]

  return {
    preview: {
      ...blankPreview(reading.source),
      ...spellPlan?.form,
      action: `Import ${what}`,
      count,
      game: game?.id ?? null,
      duplicates: { count: duplicates, choice },
      consequences: { count: tablePlan?.offers ?? 0, taken },
      items: itemsOf(world, spells.accepted, tables.accepted),
      skipped: skipped.slice(0, MOST_SHOWN),
      skippedCount: skipped.length,
      notes: [...(count === 0 ? [whyNothing(duplicates, skipped)] : []), ...notes].slice(0, MOST_NOTES),
    },
    work: (play) =>
      changeLibrary(play, {
        title: `Imported ${what} from ${reading.source}`,
        spells: spells.accepted.map(({ draft }) => draft),
        tables: tables.accepted.map(({ draft }) => draft),
      }),
  }
}
