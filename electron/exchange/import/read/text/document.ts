import { isSentence, isTitleCase } from '../../words/names'
import { mostly, sampleOf } from '../../words/shares'
import { isSpellTrait, speaksOfMishaps, speaksOfSpells } from '../../words/vocabulary'
import { cellsOf } from '../data/cells'
import { isProperties, parseYaml } from '../data/parse'
import { bestDelimiter, readDelimited } from '../delimited'
import { addList, NAME, type Reader } from '../findings'
import { htmlAsMarkdown, type SourceLine } from '../html'
import { markdownText } from '../markup'
import { titlesTable } from './blocks'
import { couldBeName, withLabels, type LabelledLine } from './labels'
import { sourceLines, textLines } from './lines'
import { readBareLines, readLists } from './lists'
import { fillCells, spellRecord } from './spell-cells'
import { ranksOf, readSpells } from './spells'
import { readTables } from './tables'

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s

const blanked = (text: string) => text.replace(/[^\n]+/g, '')

/** Blanks what a reader of the note would not see, and keeps every line at its number. */
const visible = (text: string) =>
  text.replace(FRONT_MATTER, blanked).replace(/<!--.*?(?:-->|$)|(?<!\\)%%.*?%%/gs, blanked)

function frontMatter(reader: Reader, text: string): Map<string, string> {
  const yaml = FRONT_MATTER.exec(text)?.[1] ?? ''
  const properties = /^[\w"' -]+:/m.test(yaml) && parseYaml(`\n${yaml}`)
  return isProperties(properties) ? cellsOf(reader, properties, markdownText) : new Map()
}

function describesSpell({ vocabulary: { meaningOf } }: Reader, cells: Map<string, string>): boolean {
  return [...cells].some(
    ([key, value]) =>
      isSpellTrait(meaningOf(key)) ||
      /^(?:duration|damage)$/.test(meaningOf(key) ?? '') ||
      (/^(?:type|tags?|category)$/i.test(key) && /\bspell\b/i.test(value)),
  )
}

/** One note that is one spell, named by its front matter, its first heading or its file. */
function readSpellNote(reader: Reader, cells: Map<string, string>, lines: LabelledLine[]): void {
  const heading = lines[0]?.depth && !reader.vocabulary.meaningOf(lines[0].text) ? lines[0].text : undefined
  const isNamed = [...cells.keys()].some((key) => reader.vocabulary.meaningOf(key) === 'name')
  const named = new Map(isNamed ? cells : [[NAME, heading ?? reader.title], ...cells])
  fillCells(named, lines.slice(heading ? 1 : 0))
  const where = reader.at('line 1')
  addList(reader, { where, kind: 'spells', records: [{ where, cells: named }] })
}

function linesOf(reader: Reader, source: SourceLine[], isMarkdown: boolean): LabelledLine[] {
  const lines = withLabels(reader.vocabulary, textLines(source, isMarkdown))
  reader.found.titles.push(lines.find(({ depth }) => depth)?.text ?? '')
  return lines
}

/** Finds spells first, then tables, then lists among the lines that are left. Says whether there were any. */
function readStructure(reader: Reader, lines: LabelledLine[]): boolean {
  const { spellOf, unread } = readSpells(reader, lines)
  const ranks = ranksOf(lines)
  readTables(reader, lines, spellOf, ranks)
  readLists(
    reader,
    lines.filter((line) => !line.cells && (line.depth || !spellOf.has(line))),
    ranks,
  )
  if (reader.found.lists.length === 0) return false
  // One heading over prose is a preface. Several may be spells in a layout that was not recognised.
  const records =
    unread.length > 1 ? unread.map(({ head, body }) => spellRecord(reader, head, body, ranks.get(head))) : []
  const aside = 'These headings read as rules or remarks, not as spells.'
  addList(reader, { where: records[0]?.where ?? '', kind: 'none', aside, records })
  return true
}

/** With no labels or headings to go by, a run of names that each stand over a sentence is as good. */
function withNamesAsHeadings(lines: LabelledLine[]): LabelledLine[] {
  const isName = (line: LabelledLine, at: number) =>
    !line.depth &&
    !(at === 0 && titlesTable(line)) &&
    couldBeName(line) &&
    isTitleCase(line.text) &&
    isSentence(lines[at + 1]?.text ?? '')
  return lines.filter(isName).length < 2
    ? []
    : lines.map((line, at) => (isName(line, at) ? { ...line, depth: 7 } : line))
}

export function readPage(reader: Reader, html: string): void {
  const lines = linesOf(reader, htmlAsMarkdown(html), true)
  if (!readStructure(reader, lines)) readStructure(reader, withNamesAsHeadings(lines))
}

const headsList = ({ depth, rank, text }: LabelledLine) => rank !== undefined || (depth > 0 && speaksOfMishaps(text))

/** Markdown or plain text, whose layout shows only in what it holds. */
export function readDocument(reader: Reader, text: string, isNote: boolean): void {
  const top = sampleOf(
    text
      .slice(0, 50_000)
      .split('\n')
      .filter((line) => line.trim()),
  )
  const { delimiter, score } =
    isNote || /^[ |:]*-[ |:-]*\|[ |:-]*$/m.test(text) ? { delimiter: '', score: 0 } : bestDelimiter(reader, text)
  const isTabbed = delimiter === '\t' && mostly(top, (line) => /[^\s:]\t/.test(line))
  // Even columns alone may be chance in prose. With a header or rolls too, they are not.
  if (isTabbed || score > 1.4) return readDelimited(reader, text)

  const properties = frontMatter(reader, text)
  reader.found.titles.push(...properties.values())
  const isMarkdown = isNote || properties.size > 0 || /^#+ |\*\*\w|<table/m.test(text)
  const lines = linesOf(reader, sourceLines(visible(text)), isMarkdown)
  const hasManySpells =
    lines.filter(({ labels = [] }) => labels.some(({ meaning }) => meaning === 'duration')).length > 2
  if (describesSpell(reader, properties) && !hasManySpells) return readSpellNote(reader, properties, lines)
  if (readStructure(reader, lines) || readStructure(reader, withNamesAsHeadings(lines))) return
  if (score > 0.9 && top.length > 1 && !top[0]?.includes(`${delimiter} `)) readDelimited(reader, text)
  else if (!isNote || speaksOfMishaps(reader.title) || speaksOfSpells(reader.title) || lines.some(headsList))
    readBareLines(reader, lines, ranksOf(lines))
}
