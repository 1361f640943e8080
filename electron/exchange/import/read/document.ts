import { LIMITS } from '../../../../shared/limits'
import { checkRows, thingsIn, TOP_LINES, type Reader } from './findings'
import { mostly } from './grid'
import { markdownText } from './markup'
import { cellsOf, isProperties, parseData } from './data'
import { bestDelimiter, readDelimited } from './delimited'
import { headingIn, readMarkdownTables } from './markdown-tables'
import { readNumberedLines } from './numbered-lines'
import { blockLines, fillCells, readStatBlocks, type BlockLine } from './stat-blocks'

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s
const LINES_TO_A_SPELL = 15

/** Blanks what a reader of the note would not see, and keeps every line at its number. */
const visibleLines = (text: string) =>
  text
    .replace(FRONT_MATTER, blanked)
    .replace(/<!--.*?(?:-->|$)|(?<!\\)%%.*?%%/gs, blanked)
    .split('\n')
    .map((line) => line.replace(/^\s*(?:>(?: |$))+(?:\[!\w+\][-+]?)?/, '').trim())

const blanked = (text: string) => text.replace(/[^\n]+/g, '')

function frontMatter(text: string): Map<string, string> {
  const yaml = FRONT_MATTER.exec(text)?.[1]
  const properties = yaml && parseData(`\n${yaml}`, 'YAML')
  return isProperties(properties) ? cellsOf(properties, markdownText) : new Map()
}

function describesSpell({ vocabulary }: Reader, cells: Map<string, string>): boolean {
  return [...cells].some(
    ([key, value]) =>
      ['own', 'range', 'duration', 'damage'].includes(vocabulary.meaningOf(key) ?? '') ||
      (/^(?:type|tags?|category)$/i.test(key) && /\bspell\b/i.test(value)),
  )
}

/** One note that is one spell, named by its front matter, its first heading or its file. */
function readSpellNote(reader: Reader, cells: Map<string, string>, lines: BlockLine[]): void {
  const heading = lines[0]?.isHeading && !reader.vocabulary.meaningOf(lines[0].text) ? lines[0].text : undefined
  const isNamed = [...cells].some(([key, value]) => value && reader.vocabulary.meaningOf(key) === 'name')
  const named = new Map(isNamed ? cells : [['Name', heading ?? reader.title], ...cells])
  fillCells(named, lines.slice(heading ? 1 : 0))
  reader.found.spells.push({ where: reader.at('line 1'), cells: named })
}

const isBareName = (line: string) => /^\p{L}[^.:!?]{0,40}$/u.test(line) && line.split(' ').length <= 6

/** Markdown or plain text, whose layout shows only in what it holds. */
export function readDocument(reader: Reader, text: string, isNote: boolean): void {
  const lines = visibleLines(text)
  const filled = lines.filter(Boolean)
  checkRows(filled.length, LIMITS.importRows * LINES_TO_A_SPELL)
  const properties = frontMatter(text)
  const isMarkdown = isNote || properties.size > 0 || /^#+ |\*\*\w/m.test(text)
  const { titles } = reader.found
  titles.push(...properties.values(), ...filled.flatMap((line) => headingIn(line) ?? []).slice(0, TOP_LINES))

  if (describesSpell(reader, properties)) return readSpellNote(reader, properties, blockLines(reader, lines, true))

  const before = thingsIn(reader.found)
  const foundNothing = () => thingsIn(reader.found) === before
  const rest = readMarkdownTables(reader, lines)
  const prose = blockLines(reader, rest, isMarkdown)
  const [first, second] = prose.map(({ label }) => label?.meaning)
  if (isNote && first && second && first !== 'name') return readSpellNote(reader, properties, prose)
  readStatBlocks(reader, prose)
  if (!foundNothing()) return

  const isTabbed = mostly(filled, (line) => line.includes('\t'))
  if (!isTabbed) readNumberedLines(reader, rest, isMarkdown)
  if (!foundNothing() || isNote) return
  const isInColumns = filled.length > 1 && bestDelimiter(reader, text).score > 0.5
  if (isTabbed || isInColumns || (filled.length > 1 && filled.every(isBareName))) readDelimited(reader, text)
}
