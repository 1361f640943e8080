import { ensureString } from 'ensure-string'
import { LIMITS } from '../../../../shared/limits'
import { fail, ok, type Result } from '../../../../shared/result'
import { plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import {
  checkBytes,
  checkColumns,
  checkRows,
  noFindings,
  PastLimit,
  thingsIn,
  Unreadable,
  type Findings,
  type Reader,
} from './findings'
import { parseData, readData } from './data'
import { readDelimited } from './delimited'
import { readDocument } from './document'
import { readSheets } from './workbook'
import { columnsIn, type Column } from '../interpret/spells/columns'
import { vocabularyOf } from '../interpret/spells/headers'

export type Source = { name: string; bytes: Uint8Array } | { name: string; text: string }

/** Everything that some sources hold, before any choice of game, columns or duplicates. */
export interface Imported extends Findings {
  /** The file's name, `3 files` or `Pasted text`. */
  source: string
  columns: Column[]
}

const SIGNATURES: [start: string, advice: string][] = [
  ['%PDF', 'is a PDF. Copy the table or the spells from it, and paste them.'],
  ['\xd0\xcf\x11\xe0', 'is an old or password-protected Office file. Save it as .xlsx or CSV.'],
  ['{\\rtf', 'is rich text. Copy the table or the spells from it, and paste them.'],
]

/** Text copied from a chat or a web page often comes fenced. */
const CODE_FENCE = /^```\w* *$/gm

const NOTHING_FOUND =
  'holds no spell list or roll table. Spells need a Name column, or a name above lines such as “Range:”; a table needs a roll at the start of each row.'

function readText(reader: Reader, raw: string, extension: string): void {
  if (raw.includes('\0')) throw new Unreadable('is not text. Save it as .xlsx, or as CSV or text in UTF-8.')
  const text = raw
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '')
  if (text.trim() === '') throw new Unreadable('is empty.')
  if (extension === 'json' || /^\s*(?:\[\s*)?\{\s*"/.test(text)) readData(reader, parseData(text, 'JSON'))
  else if (/^ya?ml$/.test(extension) || (!extension && /^results:\n *- /m.test(text)))
    readData(reader, parseData(text, 'YAML'))
  else if (/^[ct]sv$/.test(extension)) readDelimited(reader, text)
  else readDocument(reader, text, /^(?:md|markdown)$/.test(extension))
}

async function readSource(reader: Reader, source: Source, extension: string): Promise<void> {
  if ('text' in source) return readText(reader, source.text, extension)
  const start = String.fromCharCode(...source.bytes.subarray(0, 5))
  const advice = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1]
  if (advice) throw new Unreadable(advice)
  if (start.startsWith('PK\x03\x04')) await readSheets(reader, source.bytes)
  else readText(reader, ensureString(source.bytes), extension)
}

function rowsIn({ spells, tables, packs }: Findings): number {
  const packed = packs.map(({ pack }) => pack)
  const rows = [...tables, ...packed.flatMap((pack) => pack.tables)].map((table) => table.rows.length)
  return [...rows, ...packed.map((pack) => pack.spells.length)].reduce((sum, count) => sum + count, spells.length)
}

/** Among several files, one that cannot be read is listed as skipped. */
async function readAll(world: World, sources: Source[]): Promise<Findings> {
  const found = noFindings()
  const vocabulary = vocabularyOf(world.games)
  const several = sources.length > 1
  for (const source of sources) {
    const [, stem = '', extension = ''] = /^(.*?)(?:\.(\w+))?$/s.exec(source.name) ?? []
    const title =
      'text' in source
        ? ''
        : stem
            .normalize()
            .replace(/[_\s]+/g, ' ')
            .trim()
    const at = (place: string) => (several ? `${source.name}, ${place}` : place)
    const [things, skipped] = [thingsIn(found), found.skipped.length]
    found.titles.push(title)
    try {
      await readSource({ title, vocabulary, at, found }, source, extension.toLowerCase())
      if (thingsIn(found) > things) continue
      const [first] = found.skipped.splice(skipped)
      throw new Unreadable(first ? `holds nothing to import. At ${first.where}: ${first.reason}` : NOTHING_FOUND)
    } catch (error) {
      if (!several || !(error instanceof Unreadable) || error instanceof PastLimit) throw error
      found.skipped.push({ where: source.name, reason: `It ${error.message}` })
    }
  }
  return found
}

export async function readSources(world: World, sources: Source[]): Promise<Result<Imported>> {
  const [first, second] = sources
  if (!first) return fail('There is no file to import.')
  const source = second ? plural(sources.length, 'file') : first.name
  try {
    const sizes = sources.map((each) => ('text' in each ? Buffer.byteLength(each.text) : each.bytes.length))
    checkBytes(
      sizes.reduce((sum, size) => sum + size),
      LIMITS.importBytes,
    )
    const found = await readAll(world, sources)
    checkRows(rowsIn(found))
    const columns = columnsIn(found.spells)
    checkColumns(columns.length)
    const [skipped] = found.skipped
    if (thingsIn(found) === 0)
      return fail(`None of the ${source} can be imported. ${skipped?.where}: ${skipped?.reason}`)
    if (found.characters.length > 0 && thingsIn(found) > 1) return fail('Import a character’s file on its own.')
    return ok({ ...found, source, columns })
  } catch (error) {
    if (error instanceof Unreadable) return fail(`${second ? `This import of ${source}` : source} ${error.message}`)
    throw error
  }
}
