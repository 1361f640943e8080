import { LIMITS } from '../../../../../shared/limits'
import { headersIn, HEADING, isUnlabelled, NAME, TEXT, type FoundList, type FoundRecord } from '../../read/findings'
import { firstWords, isBareName, isSentence, splitLead, splitSpell, withoutLastRemark } from '../../words/names'
import { mostly, sampleOf } from '../../words/shares'
import type { Vocabulary } from '../../words/vocabulary'
import { withOpenings } from './openings'

/** The header of a level that a blank cell takes from the one above. */
export const ABOVE = 'The cell above'

/** `Adhere. It sticks.` holds a name and a text. */
function withName(record: FoundRecord, header: string): FoundRecord {
  const wording = record.cells.get(header) ?? ''
  const isName = wording.length <= LIMITS.name && isBareName(withoutLastRemark(wording))
  const lead =
    splitSpell(wording, record.bold) ??
    (isName ? { name: wording, text: '' } : { name: firstWords(wording), text: wording })
  const cells = new Map(record.cells)
  cells.delete(header)
  return {
    ...record,
    isProse: record.isProse ?? cells.size < 2,
    cells: cells.set(NAME, lead.name).set(TEXT, lead.text),
  }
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

/** A list's records, as a list of spells needs them. */
export const spellRecords = (vocabulary: Vocabulary, list: FoundList): FoundRecord[] =>
  withOpenings(vocabulary, withNamesAndLevels(vocabulary, list))

function withNamesAndLevels(vocabulary: Vocabulary, { records }: FoundList): FoundRecord[] {
  const headers = headersIn(records)
  const [first = ''] = headers
  const hasNames = vocabulary.headerFor('name', headers)
  const isWording =
    vocabulary.meaningOf(first) === 'text' ||
    headers.length === 1 ||
    (isUnlabelled(first) && mostly(sampleOf(records), ({ cells }) => splitLead(cells.get(first) ?? '')))
  if (!hasNames && isWording) return records.map((record) => withName(record, first))
  const holdsText = ({ cells, bold }: FoundRecord) => isSentence(splitLead(cells.get(first) ?? '', bold)?.text ?? '')
  if (headers.length === 1 && mostly(sampleOf(records), holdsText))
    return records.map((record) => withName(record, first))
  const level = vocabulary.headerFor('rank', headers)
  // Only in a grid does every record have the cell, filled or not.
  return level && records.every(({ cells }) => cells.size > 1 && (cells.has(level) || !cells.has(TEXT)))
    ? withMergedLevels(records, level)
    : records
}
