import { Unzip, UnzipInflate } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { LIMITS } from '../../../../shared/limits'
import type { Reader } from './findings'
import { addLine, readGrid, type Line } from './grid'
import { checkBytes, checkColumns, checkRows, TOP_LINES, Unreadable } from './limits'

const MOST_UNPACKED = 3 * LIMITS.importBytes
/** Small enough that no slice can inflate to much before it is counted. */
const SLICE = 8_192
const FILLED_CELL = /<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g

/** The parser fills in every cell up to the farthest, so that one is checked first. */
function checkExtent(xml: string): void {
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    checkRows(Number(row), TOP_LINES)
    checkColumns([...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0))
  }
}

/** Counts what really comes out, because a zip can lie about its sizes. */
function checkSize(bytes: Uint8Array): void {
  const sheets: Uint8Array[][] = []
  let unpacked = 0
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array[] = []
    if (file.name.includes('worksheets/')) sheets.push(chunks)
    file.ondata = (error, chunk) => {
      if (error) throw error
      unpacked += chunk.length
      chunks.push(chunk)
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += SLICE) {
    unzip.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length)
    checkBytes(unpacked, MOST_UNPACKED, ' once unpacked')
  }
  for (const chunks of sheets) checkExtent(Buffer.concat(chunks).toString())
}

const cellText = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''))

async function sheetsIn(bytes: Uint8Array) {
  try {
    checkSize(bytes)
    return await readWorkbook(new Uint8Array(bytes).buffer)
  } catch (error) {
    if (error instanceof Unreadable) throw error
    throw new Unreadable('is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.', { cause: error })
  }
}

export async function readSheets(reader: Reader, bytes: Uint8Array): Promise<void> {
  const sheets = (await sheetsIn(bytes)).filter(({ data }) => data.length > 0)
  for (const { sheet, data } of sheets) {
    const lines: Line[] = []
    const prefix = sheets.length > 1 ? `${sheet}, ` : ''
    for (const [index, row] of data.entries())
      addLine(reader, lines, reader.at(`${prefix}row ${index + 1}`), row.map(cellText))
    reader.found.titles.push(sheet)
    const name = /^(?:sheet|tabelle|feuil|hoja)\w* ?\d*$/i.test(sheet) ? undefined : sheet
    readGrid(reader, { lines, name })
  }
}
