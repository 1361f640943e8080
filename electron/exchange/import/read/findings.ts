import type { ImportPreview, ListKind } from '../../../../shared/ipc/import'
import type { Row } from '../../../../shared/library'
import { LIMITS } from '../../../../shared/limits'
import type { CharacterFile } from '../../../rules/party/transfer'
import { sampleOf } from '../words/shares'
import type { Vocabulary } from '../words/vocabulary'
import { checkBytes, checkRows } from './limits'
import type { Pack } from './pack'

export type Skipped = ImportPreview['skipped'][number]
export type Consequences = Omit<Row, 'min' | 'max' | 'name' | 'text'>

// The headers of the cells that a layout gives, where the file has no word for them.
export const NAME = 'Name'
export const TEXT = 'Text'

/** The level in the heading above. */
export const HEADING = 'Heading'

/** One spell or one row in its file's own words, each cell under its header. */
export interface FoundRecord {
  where: string
  cells: Map<string, string>
  roll?: string
  /** The bold words with which its wording opens. */
  bold?: string
  /** The block id or the name of a table that it links to. */
  link?: string
  /** The file that it came from, once the spells of several are one list. */
  file?: string
  /** Its cells were labelled lines of prose, so all of them were meant to be read. */
  isProse?: boolean
  /** From a table that Spellwarden exported. */
  consequences?: Consequences
}

/** A run of like records. Every format is reduced to these. */
export interface FoundList {
  where: string
  records: FoundRecord[]
  /** What the file calls it: a heading, a key or a worksheet's name. */
  name?: string
  dice?: string
  /** The block id by which others link to it. */
  anchor?: string
  /** What its layout shows it to be, where that leaves no doubt. */
  kind?: ListKind
  /** Why it is probably not meant for import. */
  aside?: string
  /** How its names are set apart from their text. */
  style?: string
  /** Its header, or the line above it, says that it is rolled on. */
  isDeclared?: boolean
  /** A list amid prose, which may be about anything. */
  isLoose?: boolean
  /** Names over labels and prose. */
  isLabelled?: boolean
  /** Headings over prose, with no label to show that they are spells. */
  isBare?: boolean
}

export interface Findings {
  lists: FoundList[]
  packs: { where: string; pack: Pack }[]
  characters: CharacterFile[]
  skipped: Skipped[]
  /** Each stretch of text that is in no record and no list. */
  unread: FoundRecord[]
  /** What the file in hand calls itself. */
  heading?: string
  /** File names and titles, any of which may name the game. */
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
  /** What all the files have come to so far. */
  spent: { records: number; characters: number }
}

/** A column that the file gives no header. */
export const isUnlabelled = (header: string): boolean => /^Column \d+$/.test(header)

export const headersIn = (records: FoundRecord[]): string[] =>
  [...new Set(sampleOf(records).flatMap(({ cells }) => [...cells.keys()]))].filter((header) => header !== HEADING)

export function skip(reader: Reader, where: string, reason: string): void {
  checkRows(reader.found.skipped.push({ where, reason }))
}

/** Other text may stand beside every record, so it has an allowance of its own. */
export function keepUnread(reader: Reader, where: string, text: string): void {
  checkRows(reader.found.unread.push({ where, cells: new Map([[TEXT, text]]) }), LIMITS.importRows)
}

export function addList(reader: Reader, list: FoundList): void {
  checkRows((reader.spent.records += list.records.length))
  if (list.records.length > 0) reader.found.lists.push(list)
}

/** A workbook or YAML can name one long text many times over, and each time counts. */
export function spend(reader: Reader, characters: number): void {
  checkBytes((reader.spent.characters += characters), LIMITS.importBytes, ' once unpacked')
}
