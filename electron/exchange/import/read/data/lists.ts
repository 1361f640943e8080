import { LIMITS } from '../../../../../shared/limits'
import { diceNamedIn, withoutDice } from '../../words/dice'
import { isSentence, isWording, keyAsWords, shortened } from '../../words/names'
import { parseRanges } from '../../words/ranges'
import { mostly, sampleOf } from '../../words/shares'
import { isGenericHeader } from '../../words/vocabulary'
import { addColumns } from '../columns'
import { addList, HEADING, keepUnread, NAME, skip, spend, TEXT, type FoundRecord, type Reader } from '../findings'
import { addLine, readGrid, type Line } from '../grid'
import { checkCount, checkRows, Unreadable } from '../limits'
import { anyText, boldLead } from '../markup'
import { cellsOf } from './cells'
import { readRollTable } from './foundry'
import { gridIn } from './grids'
import { readOwnFile } from './own-files'
import { isProperties, type Properties } from './parse'
import { takeRolls } from './rolls'
import { HOLDS_RECORDS, isLikeRecord, isList, isRecord } from './shapes'
import { flattened } from './wrappers'

/** What the keys and objects around a value say of it. */
interface Place {
  name?: string
  dice?: string
  rank?: number
  depth: number
}

interface Member {
  value: unknown
  /** Its key, where the list is an object. */
  key?: string
}

const DEEPEST = 30
function recordOf(reader: Reader, { value, key }: Member, where: string, { rank }: Place): FoundRecord {
  const cells = cellsOf(reader, isProperties(value) ? flattened(reader.vocabulary, value) : { [TEXT]: value })
  const roll = key && parseRanges(key) ? key : undefined
  const isNamed = reader.vocabulary.headerFor('name', cells.keys())
  if (key && !roll && !isNamed) cells.set(NAME, /^[a-z_-]+$/.test(key) ? keyAsWords(key) : key)
  if (rank !== undefined) cells.set(HEADING, String(rank))
  return { where, cells, roll, bold: typeof value === 'string' ? boldLead(value) : undefined }
}

const isSpellItem = (value: unknown) => isProperties(value) && /^spell$/i.test(String(value.type))

function readMembers(reader: Reader, members: Member[], place: Place): void {
  checkRows(members.length)
  const whereOf = ({ key }: Member, index: number) =>
    reader.at([place.name, key ? `“${shortened(key, 40)}”` : `item ${index + 1}`].filter(Boolean).join(', '))
  // A virtual tabletop keeps spells in one list with swords and feats, and says which is which.
  const isMixed = members.some(({ value }) => isSpellItem(value))
  const records: FoundRecord[] = []
  for (const [index, member] of members.entries()) {
    const [{ value, key }, where] = [member, whereOf(member, index)]
    if (value === null) continue
    if (!isList(value) || isRecord(reader, value) || isLikeRecord(reader, value)) {
      if (isMixed && !isSpellItem(value)) skip(reader, where, 'The file says that it is not a spell.')
      else records.push(recordOf(reader, member, where, place))
    } else visit(reader, value, key ? within(reader, place, key) : { ...place, depth: place.depth + 1 })
  }
  const dice = records.some(({ roll }) => roll) ? undefined : takeRolls(reader, records)
  const isLoose = place.depth > 0 && members.every(({ value }) => !isList(value)) && !records[0]?.roll
  const list = { where: records[0]?.where ?? '', name: place.name, dice: place.dice ?? dice, records, isLoose }
  if (isMixed) addList(reader, { ...list, kind: 'spells' })
  else if (records[0]?.roll) addColumns(reader, list)
  else addList(reader, list)
}

function readRows(reader: Reader, rows: unknown[], { name, dice, rank }: Place, header?: unknown): void {
  const lines: Line[] = []
  for (const [index, row] of (header ? [header, ...rows] : rows).entries()) {
    const values = [row].flat()
    const cells = cellsOf(reader, { ...values }, (text) => text)
    const where = reader.at([name, `row ${header ? index : index + 1}`].filter(Boolean).join(', '))
    addLine(
      reader,
      lines,
      where,
      values.map((_, column) => cells.get(String(column)) ?? ''),
    )
  }
  readGrid(reader, { lines, name, dice, rank, isHeaded: Boolean(header) })
}

function within({ vocabulary }: Reader, place: Place, key: string): Place {
  const words = keyAsWords(shortened(key, 200))
  const rank = vocabulary.rankAmid(words) ?? (/^\d$/.test(key) ? Number(key) : undefined)
  const isTelling = !isGenericHeader(key) && !(place.name && HOLDS_RECORDS.test(key))
  return {
    name: isTelling ? withoutDice(words) : place.name,
    dice: diceNamedIn(words) ?? place.dice,
    rank: rank ?? place.rank,
    depth: place.depth + 1,
  }
}

/** What an object's own words and numbers say of the lists in it. */
function placeIn({ vocabulary: { meaningOf, rankIn } }: Reader, data: Properties, outer: Place): Place {
  function said(test: (key: string) => unknown): string {
    const found = Object.entries(data).find(([key, value]) => test(key) && /string|number/.test(typeof value))
    return shortened(String(found?.[1] ?? ''), 200)
  }
  const isLevel = meaningOf(outer.name ?? '') === 'rank'
  return {
    ...outer,
    name: said((key) => meaningOf(key) === 'name' || /^(?:caption|label)$/.test(key)) || outer.name,
    dice: diceNamedIn(said((key) => /^(?:formula|dice|die|roll|diceExpression)$/i.test(key))) ?? outer.dice,
    rank:
      rankIn(said((key) => meaningOf(key) === 'rank' || (isLevel && /^(?:number|num|value|id|n)$/.test(key)))) ??
      outer.rank,
  }
}

/** An object that is no record is either a list, keyed by rolls or by names, or something that holds lists. */
function readObject(reader: Reader, data: Properties, outer: Place): void {
  const members = Object.entries(data).map(([key, value]) => ({ key, value }))
  const sample = sampleOf(members)
  const isKeyedText = ({ key, value }: Required<Member>) =>
    typeof value === 'string' && (parseRanges(key) || (!reader.vocabulary.meaningOf(key) && value.includes(' ')))
  const isKeyed =
    mostly(sample, ({ value }) => isRecord(reader, value)) ||
    ((members.length > 1 || outer.rank !== undefined) &&
      mostly(sample, isKeyedText) &&
      !members.some(({ key, value }) => HOLDS_RECORDS.test(key) && isList(value)))
  // JavaScript puts whole-number keys first, whatever their place in the file.
  const startOf = ({ key }: Required<Member>) => parseRanges(key)?.[0]?.min ?? 0
  if (isKeyed)
    return readMembers(
      reader,
      members.toSorted((a, b) => startOf(a) - startOf(b)),
      outer,
    )
  const place = placeIn(reader, data, outer)
  for (const { key, value } of members.filter((member) => !/^_|^(?:flags|meta)$/.test(member.key))) {
    if (isList(value)) visit(reader, value, within(reader, place, key))
    else if (typeof value === 'string' && isWording(value) && value !== place.name)
      keepUnread(reader, reader.at(`“${shortened(key, 40)}”`), anyText(value))
  }
}

/** YAML's `- 1-2: You glow.` is an object with a roll for its only key, and `- Ember: It glows.` one with a name. */
function memberOf(reader: Reader, value: unknown): Member {
  const [[key = '', held] = [], ...others] = isProperties(value) ? Object.entries(value) : []
  const isKey =
    parseRanges(key) ??
    ((/^\p{Lu}/u.test(key) || isSentence(key)) && !reader.vocabulary.meaningOf(key) && !isGenericHeader(key))
  return others.length === 0 && isKey && (!isList(held) || isRecord(reader, held))
    ? { key, value: held ?? '' }
    : { value }
}

/** Where the keys are sentences, YAML has only parted each line at its colon. */
function membersOf(reader: Reader, values: unknown[]): Member[] {
  const members = values.slice(0, LIMITS.importRows + 1).map((value) => memberOf(reader, value))
  if (!mostly(sampleOf(members), ({ key = '', value }) => isSentence(key) && !isList(value))) return members
  return members.map(({ key, value }) => ({ value: isList(value) ? value : [key, value].filter(Boolean).join(': ') }))
}

function visit(reader: Reader, data: unknown, place: Place): void {
  checkCount(place.depth, DEEPEST, 'nested list')
  // YAML can name one list many times over, so every visit counts towards the limit.
  spend(reader, 100)
  if (Array.isArray(data)) {
    const isGrid = mostly(sampleOf(data), (row) => Array.isArray(row) && !row.some((cell) => isRecord(reader, cell)))
    if (isGrid) readRows(reader, data, place)
    else readMembers(reader, membersOf(reader, data), place)
  } else if (isProperties(data) && !readRollTable(reader, data)) {
    const grid = gridIn(reader.vocabulary, data)
    if (grid) readRows(reader, grid.rows, placeIn(reader, data, place), grid.header)
    else if (isRecord(reader, data)) readMembers(reader, [{ value: data }], place)
    else readObject(reader, data, place)
  }
}

/** Finds the lists in parsed JSON or YAML, however they are nested or wrapped. */
export function readData(reader: Reader, data: unknown): void {
  if (isProperties(data)) checkRows(Object.keys(data).length)
  if (isProperties(data) && readOwnFile(reader, data)) return
  if (isProperties(data) && Array.isArray(data.pages) && !data.spells)
    throw new Unreadable('is a Foundry journal, not a roll table.')
  visit(reader, data, { depth: 0 })
}
