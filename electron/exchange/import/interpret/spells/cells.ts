import type { Game } from '../../../../rules/model/game'
import type { FoundRecord } from '../../read/findings'
import type { Understood } from '../../words/amounts'
import { rankField, type Vocabulary } from '../../words/vocabulary'
import type { Correctable, Words } from '../corrections'
import { isBlank } from './values'

export interface SpellRecord extends FoundRecord, Correctable {
  list: string
  /** What the GM has typed for a field stands in place of its cells. */
  typed?: Words
}

export interface Layout {
  game: Game
  vocabulary: Vocabulary
  /** The headers that fill each field, by its key. */
  headers: Map<string, string[]>
  /** Cells already read, since a long list says the same few ranges and durations again and again. */
  remembered: Map<string, Understood<unknown> | undefined>
}

export type Cell = [header: string, text: string]

/** A cell cut from a book may still open with its label. */
function withoutLabel(header: string, cell: string): string {
  const isLabelled = cell[header.length] === ':' && cell.slice(0, header.length).toLowerCase() === header.toLowerCase()
  return isLabelled ? cell.slice(header.length + 1).trim() : cell
}

/** The key under which a field's words are typed. A level stays typed when the GM chooses a game that calls it otherwise. */
export const typedAs = ({ game }: Layout, key: string): string => (key === rankField(game)?.key ? 'rank' : key)

/** The filled cells that give one field. */
export function cellsFor(layout: Layout, { cells, typed }: SpellRecord, key: string): Cell[] {
  const { headers } = layout
  const own = typed?.[typedAs(layout, key)]
  const all: Cell[] =
    own === undefined
      ? (headers.get(key) ?? []).map((header) => [header, withoutLabel(header, cells.get(header) ?? '')])
      : [[key, own.trim()]]
  return all.filter(([, text]) => !isBlank(text))
}

/** The text gathers all of its cells. Any other field takes the first. */
export function wordsFor(layout: Layout, record: SpellRecord, key: string): string {
  const texts = cellsFor(layout, record, key).map(([, text]) => text)
  return key === 'text' ? [...new Set(texts)].join('\n\n') : (texts[0] ?? '')
}
