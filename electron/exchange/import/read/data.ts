import { parse as parseYaml } from 'yaml'
import type { z } from 'zod'
import { messageOf } from '../../../../shared/result'
import { characterFileSchema } from '../../../rules/party/transfer'
import { checkBytes, checkRows, skip, Unreadable, type Reader } from './findings'
import { plainText } from './markup'
import { FILE_VERSION, packSchema } from './pack'
import { readRollTable, rollTableSchema } from './foundry'

/** The YAML parser takes about a second for each megabyte. */
const MOST_YAML = 2 * 2 ** 20

type Properties = Record<string, unknown>

export const isProperties = (data: unknown): data is Properties =>
  typeof data === 'object' && data !== null && !Array.isArray(data)

export function parseData(text: string, format: 'JSON' | 'YAML'): unknown {
  if (format === 'YAML') checkBytes(text.length, MOST_YAML, ' for YAML')
  try {
    return format === 'JSON' ? JSON.parse(text) : parseYaml(text, { uniqueKeys: false, logLevel: 'error' })
  } catch (error) {
    throw new Unreadable(`is not valid ${format}: ${messageOf(error).split('\n', 1)[0]?.replace(/[:.]$/, '')}.`)
  }
}

/** A spell's properties as cells. Nested ones have no column to go in. */
export function cellsOf(properties: Properties, toText: (text: string) => string): Map<string, string> {
  const entries = Object.entries(properties).filter(([, value]) => !isProperties(value))
  const textOf = (value: unknown) =>
    [value]
      .flat(3)
      .filter((item) => item !== null && !isProperties(item))
      .join(', ')
  return new Map(entries.map(([key, value]) => [key, toText(textOf(value))]))
}

function checked<T>(schema: z.ZodType<T>, data: unknown): T {
  const { data: valid, error } = schema.safeParse(data)
  if (!error) return valid
  const [issue] = error.issues
  throw new Unreadable(`is damaged at ${issue?.path.join(' ') || 'its top'}: ${issue?.message}.`)
}

function readOwnFile({ found, at }: Reader, data: Properties): void {
  if (Number(data.version) > FILE_VERSION) throw new Unreadable('is from a newer Spellwarden. Update to import it.')
  if (Array.isArray(data.spells)) checkRows(data.spells.length)
  if (data.spellwarden === 'character') found.characters.push(checked(characterFileSchema, data))
  else found.packs.push({ where: at('pack'), pack: checked(packSchema, data) })
}

function readItem(reader: Reader, item: unknown, where: string): void {
  const table = rollTableSchema.safeParse(item).data
  if (table) return readRollTable(reader, table)
  const meanings = isProperties(item) ? Object.keys(item).map(reader.vocabulary.meaningOf) : []
  if (isProperties(item) && meanings.includes('name') && meanings.some((meaning) => meaning && meaning !== 'name'))
    reader.found.spells.push({ where, cells: cellsOf(item, plainText) })
  else skip(reader, where, 'It is neither a spell nor a Foundry roll table.')
}

/** Packs, characters, Foundry tables and lists of spells. */
export function readData(reader: Reader, data: unknown): void {
  if (isProperties(data)) {
    if (data.spellwarden === 'pack' || data.spellwarden === 'character') return readOwnFile(reader, data)
    if ('pages' in data) throw new Unreadable('is a Foundry journal, not a roll table.')
    if ('state' in data && 'log' in data)
      throw new Unreadable('is a whole campaign. Open it, and export its library as a pack.')
  }
  const items: unknown[] = [isProperties(data) && Array.isArray(data.spells) ? data.spells : data].flat()
  checkRows(items.length)
  for (const [index, item] of items.entries()) readItem(reader, item, reader.at(`item ${index + 1}`))
}
