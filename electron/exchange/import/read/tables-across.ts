import { parseRanges } from '../words/ranges'
import type { Layout, Line } from './grid-layout'

/** One list's share of a grid. */
export interface Part {
  layout: Layout
  /** Its titles. */
  above: Line[]
  body: Line[]
}

/** Rolls that carry on in a later column are the same table's. Rolls that start again there are another's. */
export function tablesAcross(whole: Part): Part[] {
  const { layout, above, body } = whole
  const { header, rolls } = layout
  if (rolls.length < 2) return [whole]
  const firstRoll = (at: number) => {
    const line = body.find(({ cells }) => parseRanges(cells[at] ?? ''))
    return parseRanges(line?.cells[at] ?? '')?.[0]?.min ?? Infinity
  }
  const firsts = rolls.map(firstRoll)
  const starts = rolls.filter((_, index) => index === 0 || (firsts[index] ?? 0) <= (firsts[index - 1] ?? 0))
  if (starts.length === 1) return [whole]
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? Infinity
    const cut = (line: Line) => {
      const own = (cells: string[]) =>
        cells.slice(start, Math.min(end, line.cells.findLastIndex((cell, at) => cell && at < end) + 1))
      return { ...line, cells: own(line.cells), raw: own(line.raw) }
    }
    const filled = (lines: Line[]) => lines.map(cut).filter(({ cells }) => cells.length > 0)
    const own = rolls.filter((at) => at >= start && at < end).map((at) => at - start)
    return {
      layout: { ...layout, header: header && cut(header), rolls: own },
      above: filled(above),
      body: filled(body),
    }
  })
}
