import { groupedBy, mostly, sampleOf } from '../../words/shares'
import { isStat } from '../../words/stats'
import { soundsLikeSpell, speaksOfMishaps, speaksOfSpells } from '../../words/titles'
import { bestDelimiter, readDelimited } from '../delimited'
import type { Reader } from '../findings'
import { htmlAsMarkdown, type SourceLine } from '../html'
import { areLabelsDown } from '../labels-down'
import { withAlignedTables } from './aligned'
import { frontMatter, visible } from './front-matter'
import { couldBeName, withLabels, type LabelledLine } from './labels'
import { sourceLines, textLines } from './lines'
import { readBareLines } from './lists'
import { markRanks, ranksOf } from './ranks'
import { markRecurring, unmarkNamesakes } from './recurring'
import { describesSpell, readSpellNote } from './spell-note'
import { readStructure } from './structure'

function linesOf(reader: Reader, source: SourceLine[], isMarkdown: boolean): LabelledLine[] {
  const { vocabulary } = reader
  const lines = withLabels(vocabulary, withAlignedTables(vocabulary, textLines(source, isMarkdown)))
  unmarkNamesakes(lines)
  markRanks(vocabulary, lines)
  markRecurring(lines)
  const top = lines.find(({ depth }) => depth) ?? (couldBeName(lines[0]) ? lines[0] : undefined)
  reader.found.heading = top?.text
  return lines
}

export function readPage(reader: Reader, html: string): void {
  readStructure(reader, linesOf(reader, htmlAsMarkdown(html), true))
}

const headsList = ({ depth, rank, text }: LabelledLine) => rank !== undefined || (depth > 0 && speaksOfMishaps(text))

/** One spell says its range or its duration once, or twice with its reverse. */
function hasManySpells(lines: LabelledLine[]): boolean {
  const stats = lines.flatMap(({ labels = [] }) => labels).filter(({ meaning }) => isStat(meaning))
  return [...groupedBy(stats, ({ meaning }) => meaning).values()].some(({ length }) => length > 2)
}

/** Even columns alone may be chance in prose. With tabs, no spaces, a header or rolls too, they are not. */
function columnsIn(reader: Reader, text: string, isNote: boolean): 'sure' | 'likely' | undefined {
  if (isNote || /^[ |:]*-[ |:-]*\|[ |:-]*$/m.test(text)) return undefined
  const top = sampleOf(
    text
      .slice(0, 50_000)
      .split('\n')
      .filter((line) => line.trim()),
  )
  const { delimiter, score } = bestDelimiter(reader, text)
  const isTabbed = delimiter === '\t' && mostly(top, (line) => /[^\s:]\t/.test(line))
  const packed = new RegExp(`^(?:[^${delimiter}]*[${delimiter}](?! )){3}`)
  const isPacked = score > 0.8 && top.length > 1 && mostly(top, (line) => packed.test(line))
  if (isTabbed || isPacked || score > 1.4) return 'sure'
  return score > 0.9 && top.length > 1 && !top[0]?.includes(`${delimiter} `) ? 'likely' : undefined
}

const TABBED_LABEL = /^([^\t\n:]{1,24})\t(?=[^\t\n]*$)/gm

/** A web page's table of one spell's numbers is copied with a tab after each label. */
function withoutTabbedLabels({ vocabulary }: Reader, text: string): string {
  const labels = [...text.slice(0, 50_000).matchAll(TABBED_LABEL)].map(([, label = '']) => label)
  return areLabelsDown(vocabulary, labels) ? text.replace(TABBED_LABEL, '$1: ') : text
}

/** Markdown or plain text, whose layout shows only in what it holds. */
export function readDocument(reader: Reader, given: string, isNote: boolean): void {
  const text = withoutTabbedLabels(reader, given)
  const columns = columnsIn(reader, text, isNote)
  if (columns === 'sure') return readDelimited(reader, text)

  const properties = frontMatter(reader, text)
  reader.found.titles.push(...properties.values())
  const isMarkdown = isNote || properties.size > 0 || /^#+ |\*\*\w|'''\w|\b__\p{Lu}|\[b\]|<table|<summary/mu.test(text)
  const lines = linesOf(reader, sourceLines(visible(text)), isMarkdown)
  if (describesSpell(reader, properties) && !hasManySpells(lines)) return readSpellNote(reader, properties, lines)
  if (readStructure(reader, lines, properties.get('title') ?? properties.get('name'))) return
  if (columns === 'likely') readDelimited(reader, text)
  else if (!isNote || speaksOfMishaps(reader.title) || speaksOfSpells(reader.title) || lines.some(headsList))
    readBareLines(reader, lines, ranksOf(lines))
  else if (soundsLikeSpell(reader.title) && lines.length > 0) readSpellNote(reader, properties, lines)
}
