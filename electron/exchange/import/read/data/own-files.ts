import type { z } from 'zod'
import { characterFileSchema } from '../../../../rules/party/transfer'
import type { Reader } from '../findings'
import { checkRows, Unreadable } from '../limits'
import { FILE_VERSION, packSchema } from '../pack'
import { isProperties, type Properties } from './parse'

function checked<T>(schema: z.ZodType<T>, data: unknown): T {
  const { data: valid, error } = schema.safeParse(data)
  if (!error) return valid
  const [issue] = error.issues
  throw new Unreadable(`is damaged at ${issue?.path.join(' ') || 'its top'}: ${issue?.message}.`)
}

const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : [])

/** Reads a pack or a character. Says whether the data is a file of Spellwarden's. */
export function readOwnFile({ found, at, spent }: Reader, data: Properties): boolean {
  if ('state' in data && 'log' in data)
    throw new Unreadable('is a whole campaign. Open it, and export its library as a pack.')
  if (data.spellwarden !== 'pack' && data.spellwarden !== 'character') return false
  if (Number(data.version) > FILE_VERSION) throw new Unreadable('is from a newer Spellwarden. Update to import it.')
  spent.records += itemsOf(data.spells).length
  for (const table of itemsOf(data.tables)) spent.records += (isProperties(table) && itemsOf(table.rows).length) || 1
  checkRows(spent.records)
  if (data.spellwarden === 'character') found.characters.push(checked(characterFileSchema, data))
  else found.packs.push({ where: at('pack'), pack: checked(packSchema, data) })
  return true
}
