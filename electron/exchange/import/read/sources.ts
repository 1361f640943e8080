import { stripVTControlCharacters } from 'node:util'
import { ensureString } from 'ensure-string'
import { LIMITS } from '../../../../shared/limits'
import { fail, ok, type Result } from '../../../../shared/result'
import { plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import { vocabularyOf, type Vocabulary } from '../words/vocabulary'
import { readData } from './data/lists'
import { parseJson, parseYaml } from './data/parse'
import { parseXml } from './data/xml'
import { readDelimited } from './delimited'
import type { Findings, FoundList, Reader } from './findings'
import {
  checkBytes,
  checkColumns,
  checkCount,
  checkLineCount,
  checkLineLengths,
  MOST_LISTS,
  PastLimit,
  Unreadable,
} from './limits'
import { readDocument, readPage } from './text/document'
import { readSheets } from './workbook'

export type Source = { name: string; bytes: Uint8Array } | { name: string; text: string }

/** The lists of one file. */
export interface FoundFile {
  /** Its name without its extension, or empty for pasted text. */
  title: string
  /** What it calls itself. */
  heading?: string
  lists: FoundList[]
}

/** Everything that some sources hold, before any choice of game, columns or duplicates. */
export interface Imported extends Omit<Findings, 'lists' | 'heading'> {
  /** The file's name, `3 files` or `Pasted text`. */
  source: string
  files: FoundFile[]
  vocabulary: Vocabulary
}

const SIGNATURES: [start: string, advice: string][] = [
  ['%PDF', 'is a PDF. Copy the table or the spells from it, and paste them.'],
  ['\xd0\xcf\x11\xe0', 'is an old or password-protected Office file. Save it as .xlsx or CSV.'],
  ['{\\rtf', 'is rich text. Copy the table or the spells from it, and paste them.'],
]

/** Text copied from a chat or a web page often comes fenced. */
const CODE_FENCE = /^```[\w-]* *$/gm

const NOTHING_FOUND =
  'holds no spell list or roll table. Spells need a Name column, a heading each, or a name above lines such as “Range:”. A table needs a row to a line.'

function formatOf(text: string, extension: string): 'json' | 'xml' | 'yaml' | 'html' | 'cells' | 'note' | 'text' {
  const opening = text.trimStart().slice(0, 200)
  if (/^(?:jsonl?|ndjson|db)$/.test(extension) || /^(?:\[\s*)*(?:\{\s*"|\[\s*")/.test(opening)) return 'json'
  if ((extension === 'xml' || opening.startsWith('<?xml')) && !/<html|<!doctype html/i.test(opening)) return 'xml'
  if (/^ya?ml$/.test(extension) || (!extension && /^results:\n *- |^- name: /m.test(text))) return 'yaml'
  if (/^(?:md|markdown)$/.test(extension)) return 'note'
  if (/^html?$/.test(extension) || /^<(?:!doctype|html|body|table|div|h\d|p|ol|ul)\b/i.test(opening)) return 'html'
  return /^[ct]sv$/.test(extension) ? 'cells' : 'text'
}

function readText(reader: Reader, raw: string, extension: string): void {
  if (raw.includes('\0')) throw new Unreadable('is not text. Save it as .xlsx, or as CSV or text in UTF-8.')
  const whole = raw.replace(/^\ufeff+/, '').replace(/^\s*```[\w-]*/, '')
  const format = formatOf(whole, extension)
  if (format !== 'json') checkLineCount(whole)
  if (whole.trim() === '') throw new Unreadable('is empty.')
  if (format === 'json') return readData(reader, parseJson(whole.trimEnd().replace(/```$/, '')))
  const text = stripVTControlCharacters(whole).replace(/\r\n?/g, '\n').replace(CODE_FENCE, '')
  if (format === 'yaml') return readData(reader, parseYaml(text))
  if (format === 'xml') return readData(reader, parseXml(text))
  if (format === 'html') return readPage(reader, text)
  checkLineLengths(text)
  if (format === 'cells') readDelimited(reader, text)
  else readDocument(reader, text, format === 'note')
}

async function readSource(reader: Reader, source: Source, extension: string): Promise<void> {
  if ('text' in source) return readText(reader, source.text, extension)
  const start = String.fromCharCode(...source.bytes.subarray(0, 5))
  const advice = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1]
  if (advice) throw new Unreadable(advice)
  if (/^(?:tex|typ)$/.test(extension))
    throw new Unreadable(
      'is a typesetter’s source. Copy the table or the spells from the finished page, and paste them.',
    )
  if (start.startsWith('PK\x03\x04')) await readSheets(reader, source.bytes)
  else readText(reader, ensureString(source.bytes), extension)
}

const thingsIn = ({ files, packs, characters }: Imported) => files.length + packs.length + characters.length

/** Among several files, one that cannot be read is listed as skipped. */
async function readAll(world: World, sources: Source[], name: string): Promise<Imported> {
  const vocabulary = vocabularyOf(world.games)
  const all: Imported = {
    source: name,
    vocabulary,
    files: [],
    packs: [],
    characters: [],
    skipped: [],
    unread: [],
    titles: [],
  }
  const spent = { records: 0, characters: 0 }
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
    const found: Findings = { ...all, lists: [] }
    const [things, skipped] = [thingsIn(all), all.skipped.length]
    all.titles.push(title)
    try {
      await readSource({ title, vocabulary, at, found, spent }, source, extension.toLowerCase())
      checkCount(found.lists.length, MOST_LISTS, 'table')
      const { heading, lists } = found
      all.titles.push(heading ?? '')
      if (lists.length > 0) all.files.push({ title, heading, lists })
      if (thingsIn(all) > things) continue
      const [first] = all.skipped.splice(skipped)
      throw new Unreadable(first ? `holds nothing to import. At ${first.where}: ${first.reason}` : NOTHING_FOUND)
    } catch (error) {
      if (!several || !(error instanceof Unreadable) || error instanceof PastLimit) throw error
      all.skipped.push({ where: source.name, reason: `It ${error.message}` })
    }
  }
  return all
}

function checkHeaders({ files }: Imported): void {
  for (const { records } of files.flatMap(({ lists }) => lists)) {
    const headers = new Set<string>()
    for (const { cells } of records) for (const header of cells.keys()) checkColumns(headers.add(header).size)
  }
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
    const found = await readAll(world, sources, source)
    checkHeaders(found)
    const [skipped] = found.skipped
    if (thingsIn(found) === 0)
      return fail(`None of the ${source} can be imported. ${skipped?.where}: ${skipped?.reason}`)
    if (found.characters.length > 0 && thingsIn(found) > 1) return fail('Import a character’s file on its own.')
    return ok(found)
  } catch (error) {
    if (error instanceof Unreadable) return fail(`${second ? `This import of ${source}` : source} ${error.message}`)
    throw error
  }
}
