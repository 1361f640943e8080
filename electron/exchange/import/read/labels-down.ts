import { capitalised, fold } from '../../../../shared/text'
import { groupedBy, mostly, sampleOf } from '../words/shares'
import { isStat } from '../words/stats'
import type { Vocabulary } from '../words/vocabulary'
import { filledCells, type Line } from './grid-layout'
import { checkColumns, checkRows } from './limits'

/** Whether some lines' first cells are a spell's labels, which then run down the page and not across it. */
export function areLabelsDown({ meaningOf }: Vocabulary, firstCells: string[]): boolean {
  const meanings = sampleOf(firstCells).map(meaningOf)
  return mostly(meanings, Boolean) && new Set(meanings.filter(isStat)).size > 1
}

const labelOf = (line: Line | undefined) => capitalised(fold(line?.cells[0] ?? ''))

/** The labels start again with each card. */
function cardsIn(lines: Line[]): Line[][] {
  const cards: Line[][] = []
  for (const line of lines) {
    const card = cards.at(-1)
    if (card && labelOf(line) !== labelOf(card[0])) checkColumns(card.push(line))
    else cards.push([line])
  }
  return cards
}

/** A grid with a spell to each column, turned so that it has one to each line. Any other is left as it is. */
export function withLabelsAcross(vocabulary: Vocabulary, lines: Line[]): Line[] {
  const start = lines.findIndex((line) => filledCells(line).length > 1)
  const body = lines.slice(start)
  const [first] = body
  const isHeader = first && first.cells.filter(vocabulary.meaningOf).length > 1
  if (!first || isHeader || !areLabelsDown(vocabulary, sampleOf(body).map(labelOf))) return lines
  const labels = [...new Set(body.map(labelOf))]
  checkColumns(labels.length)
  const turned: Line[] = []
  for (const card of cardsIn(body)) {
    const byLabel = groupedBy(card, labelOf)
    const own = labels.map((label) => byLabel.get(label) ?? [])
    const width = Math.max(...card.map(({ cells }) => cells.length))
    for (let column = 1; column < width; column++) {
      const across = (part: 'cells' | 'raw') =>
        own.map((alike) => alike.flatMap((line) => line[part][column] || []).join('\n'))
      checkRows(turned.push({ where: card[0]?.where ?? '', cells: across('cells'), raw: across('raw') }))
    }
  }
  // The corner over the names is often left empty.
  const header = labels.map((label) => label || 'Name')
  return [...lines.slice(0, start), { ...first, cells: header, raw: header }, ...turned]
}
