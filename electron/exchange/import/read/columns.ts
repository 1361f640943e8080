import { isBareName, isSentence } from '../words/names'
import { mostly, sampleOf } from '../words/shares'
import { isGenericHeader, type Vocabulary } from '../words/vocabulary'
import {
  addList,
  headersIn,
  HEADING,
  isUnlabelled,
  NAME,
  TEXT,
  type FoundList,
  type FoundRecord,
  type Reader,
} from './findings'

/** Columns of names under `1st Level` and `2nd Level` are one list. */
function byLevel({ rankAmid }: Vocabulary, headers: string[], records: FoundRecord[]): FoundRecord[] | undefined {
  if (headers.length < 2 || headers.some((header) => rankAmid(header) === undefined)) return undefined
  const spells = headers.flatMap((header) =>
    records.flatMap(({ where, cells }) => {
      const name = cells.get(header) ?? ''
      const rank = String(rankAmid(header))
      return /\p{L}/u.test(name)
        ? {
            where,
            cells: new Map([
              [NAME, name],
              [HEADING, rank],
            ]),
          }
        : []
    }),
  )
  return mostly(spells, ({ cells }) => isBareName(cells.get(NAME) ?? '')) ? spells : undefined
}

/** Columns of sentences under headers such as `Minor` and `Major` are a table each. */
function areSideBySide({ meaningOf }: Vocabulary, headers: string[], records: FoundRecord[]): boolean {
  const isOwnTable = (header: string) =>
    !meaningOf(header) &&
    !isGenericHeader(header) &&
    !isUnlabelled(header) &&
    mostly(sampleOf(records), ({ cells }) => isSentence(cells.get(header) ?? ''))
  return headers.length > 1 && headers.every(isOwnTable)
}

/** Adds a list whose records have cells, whatever its format. Its columns may turn out to be levels, or tables. */
export function addColumns(reader: Reader, list: FoundList): void {
  const { records } = list
  const headers = headersIn(records)
  const levelled = byLevel(reader.vocabulary, headers, records)
  if (levelled) return addList(reader, { ...list, kind: 'spells', records: levelled })
  if (!areSideBySide(reader.vocabulary, headers, records)) return addList(reader, list)
  for (const name of headers) {
    const own = records.map(({ where, roll, cells }) => ({
      where,
      roll,
      cells: new Map([[TEXT, cells.get(name) ?? '']]),
    }))
    addList(reader, { ...list, name: [list.name, name].filter(Boolean).join(': '), records: own })
  }
}
