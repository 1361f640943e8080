import { capitalised } from '../../../../shared/text'
import type { Reader } from './findings'
import { addLine, type Line } from './grid'
import { markdownText } from './markup'
import { readGrid } from '../interpret/grid'
import { diceNamedIn } from '../interpret/tables/dice'
import { isGenericHeader, titleAsName } from '../interpret/tables/rows'

interface Block {
  /** Indexes into the note's lines. */
  start: number
  end: number
  heading?: { text: string; line: number }
}

const isRule = (line = '') => line.includes('|') && line.includes('-') && /^[\s|:-]+$/.test(line)

export const headingIn = (line: string): string | undefined => /^#{1,6}\s+(.*?)(?:\s#+)?$/.exec(line)?.[1]

/** Split here, because a Markdown parser drops whatever a stray bar pushes past the last column. */
function splitRow(line: string, width = Infinity): string[] {
  const cells = line
    .replace(/\\.|\[\[[^[\]]*\]\]|\|/g, (mark) => (mark === '|' ? '\n' : mark))
    .replace(/^\n|\n$/g, '')
    .split('\n')
  const last = cells
    .slice(width - 1)
    .join('|')
    .replace(/(?<!\\)\|[\s|]*$/, '')
  return cells.length > width ? [...cells.slice(0, width - 1), last] : cells
}

function findBlocks(lines: string[]): Block[] {
  const blocks: Block[] = []
  const nextFilled = (from: number) => {
    while (lines[from] === '') from++
    return from
  }
  const startsTable = (index: number) => lines[index]?.includes('|') && isRule(lines[nextFilled(index + 1)])
  let heading: Block['heading']
  for (let index = 0; index < lines.length; index++) {
    const text = headingIn(lines[index] ?? '')
    if (text) heading = { text, line: index }
    if (text || !startsTable(index)) continue
    const start = index
    const continues = (next: number) =>
      (next === index + 1 ? lines[next]?.includes('|') : lines[next]?.startsWith('|')) && !startsTable(next)
    for (index = nextFilled(index + 1); continues(nextFilled(index + 1));) index = nextFilled(index + 1)
    blocks.push({ start, end: index + 1, heading })
  }
  return blocks
}

function gridLines(reader: Reader, lines: string[], { start, end }: Block): Line[] {
  const grid: Line[] = []
  const width = splitRow(lines[start] ?? '').length
  for (const [offset, line] of lines.slice(start, end).entries())
    if (!isRule(line)) addLine(grid, reader.at(`line ${start + offset + 1}`), splitRow(line, width), markdownText)
  return grid
}

/** What the note calls a table, best first. */
function namesFor(lines: string[], block: Block, sharesHeading: boolean, header: string[]): string[] {
  const heading = markdownText(block.heading?.text ?? '')
  const before = lines.slice(Math.max(0, block.start - 2), block.start).findLast(Boolean) ?? ''
  const mentioned = /\b[Tt]he ((?:\p{Lu}[\p{L}'’&]* (?:and |of |& )?)+)[Tt]able\b/u.exec(markdownText(before))?.[1]
  const caption = /^\*\*[^*]+\*\*:?$/.test(before) ? markdownText(before) : mentioned
  const subject = header.length === 2 && !isGenericHeader(header[1] ?? '') ? header[1] : undefined
  const id = /^\^([\w-]+)$/.exec(lines.slice(block.end, block.end + 2).find(Boolean) ?? '')?.[1]
  // A header that repeats the heading vouches for it, dice and all.
  if (heading === header[1]) return [heading]
  const names = [caption, !sharesHeading && heading, subject, id && capitalised(id.replaceAll('-', ' ')), heading]
  return names.map((name) => titleAsName(name || '')).filter(Boolean)
}

/** Reads every table in a note, and returns its lines with the tables blanked. */
export function readMarkdownTables(reader: Reader, lines: string[]): string[] {
  const blocks = findBlocks(lines)
  const rest = [...lines]
  const taken = new Set<string>()
  for (const [index, block] of blocks.entries()) {
    const grid = gridLines(reader, lines, block)
    const headed = splitRow(lines[block.start] ?? '').some((cell) => cell.trim())
    const sharesHeading = [blocks[index - 1], blocks[index + 1]].some(
      (other) => other && other.heading === block.heading,
    )
    const names = namesFor(lines, block, sharesHeading, headed ? (grid[0]?.cells ?? []) : [])
    const base = names[0] ?? reader.title
    const name = [...names, base].find((each) => !taken.has(each.toLowerCase())) ?? `${base || 'Table'} ${index + 1}`
    taken.add(name.toLowerCase())
    const dice = diceNamedIn(block.heading?.text ?? '')
    readGrid(reader, { lines: grid, name: name || undefined, dice, headed, amongOthers: true })
    rest.fill('', block.start, block.end)
  }
  return rest
}
