import type { ImportChoices } from '../../../../shared/ipc/import'
import { listOf, plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import { gameById, type Game } from '../../../rules/model/game'
import { recordKey } from '../interpret/corrections'
import { guessGame } from '../interpret/guess-game'
import { OTHER_TEXT, type SortedList } from '../interpret/sorting'
import { columnsIn } from '../interpret/spells/columns'
import { spellRecords } from '../interpret/spells/records'
import type { Imported } from '../read/sources'
import { speaksOfMishaps, speaksOfSpells } from '../words/titles'
import { NO_COLUMNS } from './preview'
import { planSpells, type SpellCandidate, type SpellPlan } from './spells'
import { planTables, type TableCandidate } from './tables'

export interface FoundPlan extends Omit<SpellPlan, 'candidates'> {
  game?: Game
  spells: SpellCandidate[]
  tables: TableCandidate[]
}

const MOST_COLUMNS_SHOWN = 500

const firstFew = (items: string[], noun: string) =>
  listOf(items.length > 4 ? [...items.slice(0, 3), plural(items.length - 3, `more ${noun}`)] : items)

/** Says so where a list may have been taken for the wrong thing, until the GM has chosen. */
function kindNotes(titles: string[], lists: SortedList[], choices: ImportChoices): string[] {
  const tables = lists.filter(({ kind }) => kind === 'table')
  const missesSpells =
    tables.length > 0 &&
    !lists.some(({ kind }) => kind === 'spells') &&
    titles.some(speaksOfSpells) &&
    ![...titles, ...tables.map(({ name = '' }) => name)].some(speaksOfMishaps)
  if (missesSpells)
    return ['It speaks of spells, but only tables were found. If a list holds spells, choose that under Read as.']
  const unsure = lists
    .filter(({ id, kind, isUnsure }) => isUnsure && kind !== 'none' && !choices.lists?.[id]?.kind)
    .map(({ where, kind }) => `${kind === 'table' ? 'a table' : 'spells'} at ${where}`)
  return unsure.length > 0
    ? [
        `Little says what it holds. It is read as ${firstFew(unsure, 'list')}. If that is wrong, change it under Read as.`,
      ]
    : []
}

function otherTextNotes(lists: SortedList[]): string[] {
  const other = lists.find(({ id, kind }) => id === OTHER_TEXT && kind === 'none')
  if (!other) return []
  const places = other.records.map(({ where }) => where)
  return [`Text outside any spell or table is left out, and shown under ${other.name}: ${firstFew(places, 'place')}.`]
}

/** What the lists come to in the chosen game, before duplicates are settled. */
export function planLists(world: World, imported: Imported, lists: SortedList[], choices: ImportChoices): FoundPlan {
  const { vocabulary, titles } = imported
  const records = lists
    .filter(({ kind }) => kind === 'spells')
    .flatMap((list) =>
      spellRecords(vocabulary, list).map((record, index) => ({
        file: list.title,
        ...record,
        list: list.id,
        key: recordKey(list.id, index),
      })),
    )
  const columns = columnsIn(records).slice(0, MOST_COLUMNS_SHOWN)
  const tables = lists.filter(({ kind }) => kind === 'table')
  const guess = lists.length > 0 ? guessGame(world, { titles, columns, tables }) : {}
  const game = guess.game && (gameById(world, choices.game) ?? guess.game)
  if (!game) return { spells: [], tables: [], notes: [], form: NO_COLUMNS }
  const { candidates, form, notes } = planSpells(world, { vocabulary, records, columns }, game, choices)
  const doubt =
    guess.likelier && !choices.game
      ? [`This looks written for ${guess.likelier.name}, and the campaign plays ${game.name}.`]
      : []
  return {
    game,
    form,
    spells: candidates,
    tables: planTables({ world, vocabulary, game, choices }, tables),
    notes: [...doubt, ...notes, ...kindNotes(titles, lists, choices), ...otherTextNotes(lists)],
  }
}
