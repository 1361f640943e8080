import type { ImportPreview } from '../../../../shared/ipc/import'
import type { Row } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import { plural } from '../../../../shared/text'
import type { CharacterFile } from '../../../rules/party/transfer'
import type { Pack } from './pack'
import type { Vocabulary } from '../interpret/spells/headers'

export type Skipped = ImportPreview['skipped'][number]

/** A spell in its file's own words, each cell under its header. It has no game yet. */
export interface FoundSpell {
  where: string
  cells: Map<string, string>
}

export interface FoundTable {
  where: string
  name: string
  /** Missing when the file names none. */
  dice?: string
  rows: Row[]
}

export interface Findings {
  spells: FoundSpell[]
  tables: FoundTable[]
  packs: { where: string; pack: Pack }[]
  characters: CharacterFile[]
  skipped: Skipped[]
  /** File names, titles and headings, any of which may name the game. */
  titles: string[]
}

/** What a format's reader is given beside the file. */
export interface Reader {
  /** The file's name without its extension, or empty for pasted text. */
  title: string
  vocabulary: Vocabulary
  /** Adds the file's name to a place such as `line 7`, when there are several files. */
  at(place: string): string
  found: Findings
}

export const noFindings = (): Findings => ({
  spells: [],
  tables: [],
  packs: [],
  characters: [],
  skipped: [],
  titles: [],
})

export const thingsIn = ({ spells, tables, packs, characters }: Findings): number =>
  spells.length + tables.length + packs.length + characters.length

export function skip(reader: Reader, where: string, reason: string): void {
  reader.found.skipped.push({ where, reason })
}

/** A whole file cannot be read. The message follows its name. */
export class Unreadable extends Error {}

/** Stops the whole import, however many other files it has. */
export class PastLimit extends Unreadable {}

const MOST_COLUMNS = 500

/** Titles and headers may come on top of the rows, until the rows themselves can be counted. */
export const TOP_LINES = 50

export function checkRows(count: number, allowance = 0): void {
  if (count > LIMITS.importRows + allowance)
    throw new PastLimit(`is past the limit of ${plural(LIMITS.importRows, 'row')}.`)
}

export function checkColumns(count: number): void {
  if (count > MOST_COLUMNS) throw new PastLimit(`is past the limit of ${MOST_COLUMNS} columns.`)
}

export function checkBytes(count: number, limit: number, condition = ''): void {
  if (count > limit) throw new PastLimit(`is past the limit of ${limit / 2 ** 20} MB${condition}.`)
}
