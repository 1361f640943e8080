import { headersIn, HEADING, type FoundRecord } from '../../read/findings'
import { mostly, sampleOf } from '../../words/shares'
import type { Vocabulary } from '../../words/vocabulary'

const STAT = /^((?:range|duration|level|tier)(?:\/\w+)?): (.{1,80})$/i
const TOP_LINES = 12

/** A cell may hold a whole page: the name again, a level line, and labels. Those are lifted out of its text. */
function lifted({ meaningOf, rankAmid }: Vocabulary, record: FoundRecord, header: string): FoundRecord {
  const cells = new Map(record.cells)
  const given = new Set([...cells].flatMap(([key, cell]) => (cell && meaningOf(key)) || []))
  const lines = (cells.get(header) ?? '').split('\n').filter(Boolean)
  const kept = lines.filter((line, at) => {
    if (at === 0 && [...cells].some(([key, cell]) => cell === line && meaningOf(key) === 'name')) return false
    const [, label = '', value] = (at < TOP_LINES && STAT.exec(line)) || []
    if (value && !given.has(meaningOf(label) ?? '')) {
      cells.set(label, value)
      return false
    }
    const rank = at < 2 && line.length <= 40 && !given.has('rank') ? rankAmid(line) : undefined
    if (rank !== undefined) cells.set(HEADING, String(rank))
    return true
  })
  return { ...record, cells: cells.set(header, kept.join('\n')) }
}

export function withStatsFromText(vocabulary: Vocabulary, records: FoundRecord[]): FoundRecord[] {
  const holdsStats = (text = '') => text.split('\n', TOP_LINES * 2).some((line) => STAT.test(line))
  const headers = headersIn(records)
  if (headers.some((each) => /^(?:range|duration)$/.test(vocabulary.meaningOf(each) ?? ''))) return records
  const header = headers.find((each) => mostly(sampleOf(records), ({ cells }) => holdsStats(cells.get(each))))
  return header ? records.map((record) => lifted(vocabulary, record, header)) : records
}
