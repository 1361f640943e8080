import { LIMITS } from '../../../../../shared/limits'
import { capitalised } from '../../../../../shared/text'
import { diceNamedIn, withoutDice } from '../../words/dice'
import { shortened } from '../../words/names'
import { isGenericHeader } from '../../words/vocabulary'
import type { Reader } from '../findings'
import { addLine, readGrid, type Line } from '../grid'
import { markdownText } from '../markup'
import { inBlocks, type LabelledLine } from './labels'
import { whereIs } from './lines'

/** A table's rows, with the lines around it that may name it. */
interface Setting {
  rows: LabelledLine[]
  heading?: LabelledLine
  before?: LabelledLine
  anchor?: string
}

/** A table drawn in plain text wraps a long cell onto a row that is otherwise empty. */
function unwrappedRows(rows: LabelledLine[]): LabelledLine[] {
  const whole: LabelledLine[] = []
  for (const row of rows) {
    const [first, ...others] = row.cells ?? []
    const last = whole.at(-1)
    if (
      last?.cells?.length &&
      last.cells.every(({ length }) => length <= LIMITS.name * 10) &&
      first?.trim() === '' &&
      /^\s*[\p{Ll}\d]\S* /u.test(others.join('')) &&
      !/[.!?]\s*$/.test(last.cells.join(''))
    )
      last.cells = last.cells.map((cell, at) => `${cell.trim()} ${row.cells?.[at]?.trim() ?? ''}`)
    else whole.push({ ...row })
  }
  return whole
}

function gridLines(reader: Reader, rows: LabelledLine[]): Line[] {
  const lines: Line[] = []
  const width = Math.max(...rows.slice(0, 1).map(({ cells = [] }) => cells.length))
  for (const row of unwrappedRows(rows)) {
    const { cells = [] } = row
    // A bar within the last cell's wording parts nothing.
    const last = cells.slice(width - 1, cells.findLastIndex((cell) => cell.trim()) + 1).join('|')
    addLine(
      reader,
      lines,
      whereIs(reader, row),
      width > 1 && cells.length > width ? [...cells.slice(0, width - 1), last] : cells.map((cell) => cell.trim()),
      markdownText,
    )
  }
  return lines
}

/** What the note calls a table, best first. */
function namesFor({ heading, before, anchor }: Setting, sharesHeading: boolean, header: string[]): string[] {
  const title = heading?.text ?? ''
  const mentioned = /\b[Tt]he ((?:\p{Lu}[\p{L}'’&]* (?:and |of |& )?){1,8})[Tt]able\b/u.exec(before?.text ?? '')?.[1]
  const caption = /^\*\*[^*]+\*\*:?$/.test(before?.raw ?? '') ? before?.text : mentioned
  const last = header.at(-1) ?? ''
  const subject = header.length <= 2 && !isGenericHeader(last) ? last : undefined
  // A header that repeats the heading vouches for it, dice and all.
  if (title === last) return [title]
  const names = [caption, !sharesHeading && title, subject, anchor && capitalised(anchor.replaceAll('-', ' ')), title]
  return names.map((name) => withoutDice(name || '')).filter(Boolean)
}

function settingsIn(lines: LabelledLine[]): Setting[] {
  const blocks = inBlocks(lines)
  let heading: LabelledLine | undefined
  return blocks.flatMap((rows, index) => {
    if (rows[0]?.depth) heading = rows[0]
    const anchor = /^\^([\w-]+)$/.exec(blocks[index + 1]?.[0]?.raw ?? '')?.[1]
    return rows[0]?.cells ? { rows, heading, before: blocks[index - 1]?.at(-1), anchor } : []
  })
}

/** `spellOf` names the spell whose text a line went into. */
export function readTables(
  reader: Reader,
  lines: LabelledLine[],
  spellOf: Map<LabelledLine, string>,
  ranks: Map<LabelledLine, number | undefined>,
): void {
  const settings = settingsIn(lines)
  const taken = new Set<string>()
  for (const [index, setting] of settings.entries()) {
    const { rows, heading, before, anchor } = setting
    const [top] = rows
    if (!top) continue
    const grid = gridLines(reader, rows)
    const isHeaded = top.cells?.some((cell) => cell.trim())
    const sharesHeading = [settings[index - 1], settings[index + 1]].some((other) => other && other.heading === heading)
    const names = namesFor(setting, sharesHeading, isHeaded ? (grid[0]?.cells ?? []) : [])
    const name = names.find((each) => !taken.has(each.toLowerCase())) ?? names[0]
    taken.add(name?.toLowerCase() ?? '')
    const spell = spellOf.get(top)
    const caption = before && before.text.length < 60 ? before.text : ''
    readGrid(reader, {
      lines: grid,
      name,
      dice: diceNamedIn(heading?.text ?? '') ?? diceNamedIn(caption),
      anchor,
      isHeaded,
      rank: ranks.get(top),
      aside: spell && `It is kept in the text of ${shortened(spell, 60)}.`,
    })
  }
}
