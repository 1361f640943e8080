import type { Row } from '../../../../../shared/library'
import { LIMITS } from '../../../../../shared/limits'
import { capitalised } from '../../../../../shared/text'
import { skip, type FoundTable, type Reader } from '../../read/findings'
import { shortened } from '../../read/markup'
import { withOpenEnds } from './dice'

type Wording = Pick<Row, 'name' | 'text'>

const LONGEST_MADE_NAME = 48
const LEAD = /^(\p{Lu}[^.:!?\n]{0,60}?)(?:[.:]\s|([!?])\s| [-–—] |—|\n(?=\p{Lu}))\s*(\S.*)$/su
const SENTENCE_START = /^(?:you|your|the|an?|it|all|every\w*|roll|take)\b/i
const SMALL_WORD = /^(?:of|the|an?|in|on|to|and|from)$/

function isName(lead: string): boolean {
  const words = lead.split(' ')
  const isTitleCase = words.every((word) => /^\P{Ll}/u.test(word) || SMALL_WORD.test(word))
  return isTitleCase ? words.length <= 7 : words.length <= 4 && !SENTENCE_START.test(lead)
}

/** A row that opens with a name, as in `Surge. You burn.`, gives it up. Any other is named by its first words. */
export function nameAndText(wording: string, bold?: string): Wording {
  if (bold && bold.length <= LIMITS.name && wording.startsWith(bold)) {
    const rest = wording.slice(bold.length)
    const parted = /^(?:[.:]| ?[-–—](?= )|—|\n|$)/.exec(rest)
    if (parted) return { name: bold, text: rest.slice(parted[0].length).trim() }
    if (/.[.:!?]$/.test(bold)) return { name: bold.replace(/[.:]$/, ''), text: rest.trim() }
  }
  const [, lead, mark = '', text] = LEAD.exec(wording) ?? []
  if (lead && text && isName(lead)) return { name: lead.trim() + mark, text }
  const opening = wording.split(/\.\s|\.$|\n/, 1)[0]?.trim() || wording
  return { name: capitalised(shortened(opening, LONGEST_MADE_NAME)), text: wording }
}

export const rowWording = (name: string, text: string, bold?: string): Wording =>
  name && name.length <= LIMITS.name
    ? { name: name.replace(/\s+/g, ' '), text }
    : nameAndText([name, text].filter(Boolean).join('\n'), bold)

/** On a ten-sided die, the 0 that follows the 9 is a ten. */
const withTen = (rows: Row[]) =>
  rows.map((row, index) => (row.max === 0 && rows[index - 1]?.max === 9 ? { ...row, min: 10, max: 10 } : row))

export function addTable(reader: Reader, table: FoundTable): void {
  const name = shortened(table.name.replace(/\s+/g, ' ').trim(), LIMITS.name) || 'Imported table'
  if (table.rows.length === 0) return skip(reader, table.where, `${name} has no rows that can be read.`)
  const rows = withTen(table.rows).toSorted((a, b) => a.min - b.min)
  reader.found.tables.push({ ...table, name, rows: table.dice ? withOpenEnds(table.dice, rows) : rows })
}

/** A title without the dice that it names: `Omens (d6)` is `Omens`. */
export const titleAsName = (title: string): string =>
  title.replace(/^\d*d(?:\d+|%)\s+|[\s:,–—-]*\((?:roll )?\d*d(?:\d+|%)[^()]*\)|\s+\d*d(?:\d+|%)$|:$/gi, '').trim()

/** A header that says what a column is, and so cannot be the table's name. */
export const isGenericHeader = (text: string): boolean =>
  /^(?:(?:results?|effects?|outcomes?|descriptions?|text|details?|entry|name|title|what happens|roll|dice|die)\W*)*$/i.test(
    text,
  )
