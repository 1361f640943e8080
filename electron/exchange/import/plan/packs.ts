import type { ImportChoices } from '../../../../shared/ipc/import'
import type { Row } from '../../../../shared/library'
import { tableProblem } from '../../../rules/magic/library-checks'
import { recordKey } from '../interpret/corrections'
import { workable } from '../interpret/spells/workable'
import type { Imported } from '../read/sources'
import { formatRange } from '../words/ranges'
import { refiled, refusalOf, type PlannedGames } from './games'
import { wordConsequences } from './preview'
import { asGuesses, type SpellCandidate } from './spells'
import { coverageNotes, type TableCandidate } from './tables'

export const PACK_SPELLS = 'pack'

export function packSpells({ world, games }: PlannedGames, { packs }: Imported): SpellCandidate[] {
  const spells = packs.flatMap(({ where, pack }) => pack.spells.map((spell) => ({ where, spell })))
  return spells.map(({ where, spell }, index) => {
    const { draft, notes, problem: own } = workable(world, refiled(games, spell))
    const problem = refusalOf(games, spell.game) ?? own
    return { list: PACK_SPELLS, key: recordKey(PACK_SPELLS, index), where, draft, problem, guesses: asGuesses(notes) }
  })
}

export function packTables(
  { world, games }: PlannedGames,
  { packs }: Imported,
  choices: ImportChoices,
): TableCandidate[] {
  const tables = packs.flatMap(({ where, pack }) => pack.tables.map((table) => ({ where, table })))
  return tables.map(({ where, table }, index) => {
    const list = `pack-table${index}`
    const { name = table.name, dice = table.dice } = choices.lists?.[list] ?? {}
    const isChanged = name !== table.name || dice !== table.dice
    const draft = { ...refiled(games, table), name, dice, origin: isChanged ? ('homebrew' as const) : table.origin }
    const problem = refusalOf(games, table.game) ?? tableProblem(world, draft)
    const itemOf = (row: Row, at: number) => ({
      key: recordKey(list, at),
      ticked: null,
      lead: formatRange(row),
      name: row.name,
      text: row.text,
      facts: wordConsequences(row),
      guesses: [],
    })
    return {
      list,
      where,
      draft,
      knownAs: table.name,
      problem,
      notes: problem ? [] : coverageNotes(draft),
      skipped: [],
      guessCount: 0,
      items: (rows) => rows.map(itemOf),
    }
  })
}
