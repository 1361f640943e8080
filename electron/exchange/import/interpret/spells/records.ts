import { headersIn, HEADING, isUnlabelled, NAME, TEXT, type FoundList, type FoundRecord } from '../../read/findings'
import { firstWords, isBareName, isSentence, splitLead, splitSpell } from '../../words/names'
import { mostly, sampleOf } from '../../words/shares'
import type { Vocabulary } from '../../words/vocabulary'
import { withStatsFromText } from './embedded'

/** The header of a level that a blank cell takes from the one above. */
export const ABOVE = 'The cell above'

/** `Adhere. It sticks.` and `Adhere (level 2): it sticks` hold a name, a text and perhaps a level. */
function withName({ rankAmid }: Vocabulary, record: FoundRecord, header: string): FoundRecord {
  const wording = record.cells.get(header) ?? ''
  const lead = splitSpell(wording, record.bold) ?? {
    name: isBareName(wording) ? wording : firstWords(wording),
    text: isBareName(wording) ? '' : wording,
  }
  const [, bare = lead.name, tail = ''] = /^(.*) \(([^()]*)\)$/.exec(lead.name) ?? []
  const rank = rankAmid(tail)
  const stated = rank ?? rankAmid(/^\(([^()]*)\)/.exec(lead.text)?.[1] ?? '')
  const cells = new Map(record.cells)
  cells.delete(header)
  cells.set(NAME, rank === undefined ? lead.name : bare).set(TEXT, lead.text)
  return { ...record, cells: stated === undefined ? cells : cells.set(HEADING, String(stated)) }
}

/** A merged cell gives its level to its first row alone. It shows by never naming a level twice running. */
function withMergedLevels(records: FoundRecord[], header: string): FoundRecord[] {
  const levels = records.flatMap(({ cells }) => cells.get(header) || [])
  const isMerged =
    records[0]?.cells.get(header) &&
    levels.length < records.length &&
    levels.every((level, at) => level !== levels[at - 1])
  let above = ''
  return !isMerged
    ? records
    : records.map((record) => {
        const own = record.cells.get(header)
        above = own || above
        return own || record.cells.has(HEADING) ? record : { ...record, cells: new Map(record.cells).set(ABOVE, above) }
      })
}

/** One `Ember (2)` is a second Ember. Where most names end so, the number is a level. */
function withLevelsFromNames(records: FoundRecord[]): FoundRecord[] {
  const partsOf = ({ cells }: FoundRecord) => !cells.has(HEADING) && /^(.+) \((\d)\)$/.exec(cells.get(NAME) ?? '')
  if (!mostly(sampleOf(records), partsOf)) return records
  return records.map((record) => {
    const [, name, level] = partsOf(record) || []
    return name && level ? { ...record, cells: new Map(record.cells).set(NAME, name).set(HEADING, level) } : record
  })
}

/** Where nothing else gives a level, a short first line that most texts have may: `Lesser charm (level 2)`. */
function withLevelsFromSubtitles({ meaningOf, rankAmid }: Vocabulary, records: FoundRecord[]): FoundRecord[] {
  const headers = headersIn(records)
  const text = headers.find((header) => meaningOf(header) === 'text') ?? ''
  const levelOf = ({ cells }: FoundRecord) => {
    const subtitle = /^.{1,60}(?<![.!?])(?=\n)/.exec(cells.get(text) ?? '')?.[0]
    return subtitle && !cells.has(HEADING) ? rankAmid(subtitle)?.toString() : undefined
  }
  if (headers.some((header) => meaningOf(header) === 'rank') || !mostly(sampleOf(records), levelOf)) return records
  return records.map((record) => {
    const level = levelOf(record)
    return level ? { ...record, cells: new Map(record.cells).set(HEADING, level) } : record
  })
}

/** A list's records, as a list of spells needs them. */
export const spellRecords = (vocabulary: Vocabulary, list: FoundList): FoundRecord[] =>
  withLevelsFromSubtitles(
    vocabulary,
    withLevelsFromNames(withStatsFromText(vocabulary, withNamesAndLevels(vocabulary, list))),
  )

function withNamesAndLevels(vocabulary: Vocabulary, { records }: FoundList): FoundRecord[] {
  const headers = headersIn(records)
  const [first = ''] = headers
  const hasNames = headers.some((header) => vocabulary.meaningOf(header) === 'name')
  const isWording =
    vocabulary.meaningOf(first) === 'text' ||
    headers.length === 1 ||
    (isUnlabelled(first) && mostly(sampleOf(records), ({ cells }) => splitLead(cells.get(first) ?? '')))
  if (!hasNames && isWording) return records.map((record) => withName(vocabulary, record, first))
  const holdsText = ({ cells, bold }: FoundRecord) => isSentence(splitLead(cells.get(first) ?? '', bold)?.text ?? '')
  if (headers.length === 1 && mostly(sampleOf(records), holdsText))
    return records.map((record) => withName(vocabulary, record, first))
  const level = headers.find((header) => vocabulary.meaningOf(header) === 'rank')
  // Only in a grid does every record have the cell, filled or not.
  return level && records.every(({ cells }) => cells.size > 1 && (cells.has(level) || !cells.has(TEXT)))
    ? withMergedLevels(records, level)
    : records
}
