import type { ImportPreview } from '../../../../shared/ipc/import'
import { plural } from '../../../../shared/text'
import type { Game } from '../../../rules/model/game'
import { missesLevels } from '../interpret/spells/doubts'
import type { Said } from '../interpret/spells/draft'
import { shortened } from '../words/names'

/** What only a program cares for: its ids, pictures and flags. */
const isBookkeeping = (header: string, sample: string) =>
  /^_|^(?:id|uuid|key|index|slug|sort|img|image|icon|url|src|folder|identifier)$/i.test(header) ||
  /^(?:true|spell)$/i.test(sample)

const listed = (names: string[]) => shortened(names.join(', '), 200)

/** What the GM should know of all the spells together. `doubted` names those that are ticked, and perhaps misread. */
export function spellNotes(game: Game, columns: ImportPreview['columns'], spells: Said[], doubted: string[]): string[] {
  const unused = columns.filter(({ field, header, sample }) => !field && !isBookkeeping(header, sample))
  const lacksNames = columns.length > 0 && !columns.some(({ field }) => field === 'name')
  const areBare = spells.length > 0 && columns.length === 1
  return [
    lacksNames && 'No column gives the spells their names. Choose Name for one.',
    doubted.length > 0 && `${plural(doubted.length, 'spell')} may have been misread: ${listed(doubted)}.`,
    missesLevels(game, spells) &&
      'It speaks of levels, but none could be read. Choose their column, or set one below the columns.',
    areBare && 'Only names were found for its spells. If they are something else, leave them out under Read as.',
    unused.length > 0 && `Columns left out: ${listed(unused.map(({ header }) => header))}.`,
  ].filter((note) => note !== false)
}
