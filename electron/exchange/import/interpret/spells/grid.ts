import { skip, type Reader } from '../../read/findings'
import { filledCells, mostly, noteTitles, type Grid, type Line } from '../../read/grid'
import { shortened } from '../../read/markup'
import { HEADING } from './headers'

const SAMPLE = 200

export const isUnlabelled = (header: string): boolean => /^Column \d+$/.test(header)

export function findSpellHeader({ vocabulary }: Reader, lines: Line[]): Line | undefined {
  const meaningsIn = (line: Line) => filledCells(line).flatMap((cell) => vocabulary.meaningOf(cell) ?? [])
  const named = lines.filter((line) => meaningsIn(line).includes('name'))
  const isList = !mostly(lines, (line) => filledCells(line).length > 1)
  return (
    lines.find((line) => new Set(meaningsIn(line)).size > 1) ??
    named.find((line) => filledCells(line).length > 1) ??
    (isList ? named.at(-1) : undefined)
  )
}

/** The columns that hold levels, judged without the first line. */
function rankColumns({ vocabulary }: Reader, [first, ...rest]: Line[]): number[] {
  const sample = rest.slice(0, SAMPLE)
  return [...(first?.cells.keys() ?? [])].filter((column) =>
    mostly(sample, ({ cells }) => vocabulary.rankIn(cells[column] ?? '') !== undefined),
  )
}

/** Among other tables, a list with no known header must at least have levels. */
export const looksLikeSpells = (reader: Reader, grid: Grid): boolean =>
  !grid.amongOthers || rankColumns(reader, grid.lines).length > 0

/** A header in unknown words shows by having words above a column of numbers. */
function unknownHeader(reader: Reader, grid: Grid): Line | undefined {
  const wide = grid.lines.filter((line) => filledCells(line).length > 1)
  const hasWordsAt = (column: number) => {
    const cell = wide[0]?.cells[column]
    return cell && reader.vocabulary.rankIn(cell) === undefined
  }
  return grid.headed ? grid.lines[0] : rankColumns(reader, wide).some(hasWordsAt) ? wide[0] : undefined
}

function headersOf(header: Line | undefined, width: number): string[] {
  const cells = header?.cells ?? []
  return Array.from({ length: width }, (_, column) => {
    const text = cells[column]?.replace(/\s+/g, ' ')
    if (!text) return `Column ${column + 1}`
    return cells.indexOf(text) < column ? `${text} (${column + 1})` : text
  })
}

export function readSpellGrid(reader: Reader, grid: Grid, known: Line | undefined): void {
  const { vocabulary } = reader
  const header = known ?? unknownHeader(reader, grid)
  const above = grid.lines.slice(0, header ? grid.lines.indexOf(header) : 0)
  const body = grid.lines.slice(header ? above.length + 1 : 0)
  const width = header?.cells.length ?? Math.max(...body.map(({ cells }) => cells.findLastIndex(Boolean) + 1))
  const headers = headersOf(header, width)
  const endsInText = vocabulary.meaningOf(headers.at(-1) ?? '') === 'text'
  const nameColumn = headers.findIndex((text) => vocabulary.meaningOf(text) === 'name')
  const lonely = body.filter((line) => filledCells(line).length === 1)
  const isWide = width > 1 && lonely.length <= body.length / 2
  const headerText = header && filledCells(header).join().toLowerCase()
  noteTitles(reader, above)

  let rank = [grid.name ?? '', ...above.flatMap(filledCells)]
    .map(vocabulary.headingRank)
    .findLast((each) => each !== undefined)
  for (const line of body) {
    const filled = filledCells(line)
    const lone = filled.length === 1 ? filled[0] : undefined
    const heading = lone ? vocabulary.headingRank(lone) : undefined
    const spill = line.cells.slice(width).filter(Boolean)
    if (heading !== undefined) rank = heading
    else if (filled.join().toLowerCase() === headerText) continue
    else if (lone && isWide && (!line.cells[nameColumn] || readsAsHeading(lone)))
      skip(reader, line.where, `“${shortened(lone, 60)}” stands alone, as a heading or a remark does.`)
    else if (/^(?:sub|grand )?totals?:?$/i.test(filled[0] ?? '')) skip(reader, line.where, 'It is a row of totals.')
    else if (spill.length > 0 && !endsInText)
      skip(reader, line.where, 'It has more cells than the header. Put quotes around a cell that holds the separator.')
    else {
      const texts = line.cells.slice(0, width)
      if (spill.length > 0)
        texts[width - 1] = line.cells
          .slice(width - 1)
          .filter(Boolean)
          .join(', ')
      const cells = new Map(texts.map((text, column) => [headers[column] ?? '', text]))
      if (rank !== undefined) cells.set(HEADING, String(rank))
      reader.found.spells.push({ where: line.where, cells })
    }
  }
}

/** A name with nothing beside it is still a spell, unless it is dressed as something else. */
const readsAsHeading = (text: string) =>
  /^[-=#*—–/]|:|\.$|\b(?:spells|totals?)\b|^(?:end of|generated|exported|page \d)/i.test(text)
