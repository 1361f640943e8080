import { isSentence } from '../../words/names'
import { parseRanges } from '../../words/ranges'
import { mostly, sampleOf } from '../../words/shares'
import { speaksOfMishaps } from '../../words/titles'
import { isGenericHeader, isSpellTrait } from '../../words/vocabulary'
import { spend, type Reader } from '../findings'
import { checkRows } from '../limits'
import { isProperties, type Properties } from './parse'
import { flattened, unwrapped } from './wrappers'

export const HOLDS_RECORDS =
  /^(?:spells?|items|results|rows|table|tables|effects|entries|options|outcomes|rolls|ranges|list)$/i

const DEEPEST = 4

export const isList = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0

/** Rows of cells, objects that are alike, or sentences under their rolls. */
function isRun(value: unknown): boolean {
  const rows = isProperties(value) ? sampleOf(Object.entries(value)) : []
  if (rows.length > 3 && rows.every(([key, row]) => parseRanges(key) && typeof row === 'string')) return true
  const members = Array.isArray(value) ? sampleOf(value) : []
  const [key, ...others] = isList(members[0]) ? Object.keys(members[0]) : []
  return (
    key !== undefined &&
    (members.length > 1 || others.length > 2) &&
    mostly(members, (member) => isList(member) && key in member)
  )
}

/** By a key that says so, or by a run under one that means nothing to a spell. */
function holdsRecords(reader: Reader, data: Properties, depth = 0): boolean {
  spend(reader, 1)
  return Object.entries(data).some(([key, held]) => {
    if (!isList(held)) return false
    if (speaksOfMishaps(key) && Array.isArray(held) && held.length > 2) return true
    if (depth === 0 ? HOLDS_RECORDS.test(key) : /^(?:rows|spells|results)$/.test(key)) return true
    const meaning = depth === 0 ? reader.vocabulary.meaningOf(key) : undefined
    if (meaning && !isSpellTrait(meaning) && Array.isArray(held)) return false
    return isProperties(held) ? depth < DEEPEST && holdsRecords(reader, held, depth + 1) : isRun(held)
  })
}

/** One spell or one row, and not something that holds them. */
export function isRecord(reader: Reader, value: unknown): value is Properties {
  if (!isProperties(value)) return false
  checkRows(Object.keys(value).length)
  if ([value.spells, value.items, value.results].some((held) => Array.isArray(held) && held.length > 0)) return false
  const { meaningOf } = reader.vocabulary
  const isNamed = reader.vocabulary.headerFor('name', Object.keys(value))
  const data = (isNamed ? flattened : unwrapped)(reader.vocabulary, value)
  const entries = Object.entries(data)
  const traits = entries.filter(
    ([key, held]) => (isSpellTrait(meaningOf(key)) || /^(?:duration|school)$/i.test(key)) && !isRun(held),
  )
  const said = entries.flatMap(([key, held]) =>
    typeof held === 'string' ? (meaningOf(key) ?? (isGenericHeader(key) ? 'text' : [])) : [],
  )
  const isDescribed = entries.some(
    ([key, held]) => meaningOf(key) === 'text' && (isList(held) || isSentence(String(held))),
  )
  if (traits.length > 1 || (traits.length > 0 && isDescribed && said.includes('name'))) return true
  return (traits.length > 0 || said.includes('name') || said.includes('text')) && !holdsRecords(reader, data)
}

/** Among objects that are alike, one in any words is a record, unless it holds a list or has records for its values. */
export function isLikeRecord(reader: Reader, value: unknown): boolean {
  if (!isProperties(value)) return false
  const values = Object.values(value)
  const isListed = (held: unknown) => Array.isArray(held) && !held.every(Number.isInteger)
  return (
    !values.some(isListed) &&
    !holdsRecords(reader, value) &&
    !mostly(sampleOf(values), (held) => isRecord(reader, held))
  )
}
