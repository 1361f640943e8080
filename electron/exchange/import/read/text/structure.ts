import { speaksOfMishaps, speaksOfSpells } from '../../words/titles'
import { addList, type FoundList, type Reader } from '../findings'
import { isSpellLike } from './families'
import type { Head } from './heads'
import type { LabelledLine } from './labels'
import { whereIs } from './lines'
import { readLists } from './lists'
import { outlineOf, type Entry } from './outline'
import { ranksOf } from './ranks'
import { entryRecord } from './spell-cells'
import { entriesIn } from './spells'
import { readTables } from './tables'
import { readLeftovers } from './unread'

const ABOVE_HEADINGS = 0.5

/** A note's title stands above its first line. One that is only the file's name counts for least. */
function titleHead(reader: Reader, given: string | undefined): Head | undefined {
  const title = given ?? reader.title
  if (!title || speaksOfSpells(title) || speaksOfMishaps(title)) return undefined
  const line = { number: 1, raw: title, text: title, depth: ABOVE_HEADINGS, indent: 0, afterBlank: true }
  return { line, at: -1, dress: given ? 'title' : 'plain', style: 'title', title, rest: '' }
}

/** Finds spells first, then tables, then lists among the lines that are left. Says whether there were any. */
export function readStructure(reader: Reader, lines: LabelledLine[], title?: string): boolean {
  const outline = outlineOf(lines)
  const ranks = ranksOf(lines)
  const { entries, isLabelled, odd, passedOver } = entriesIn(outline, titleHead(reader, title))
  const isRead = new Set<number>()
  function add(some: Entry[], about: Partial<FoundList>) {
    for (const { head, body } of some) for (const line of [head.line, ...body]) isRead.add(line.number)
    const records = some.map((entry) => entryRecord(reader, entry, ranks.get(entry.head.line)))
    addList(reader, { where: records[0]?.where ?? '', records, ...about })
  }

  const parent = outline.parents[entries[0]?.head.at ?? -1]
  const areSpells = isLabelled || parent?.rank !== undefined
  add(entries, { isLabelled, isBare: !isLabelled, ...(areSpells ? { kind: 'spells' } : { name: parent?.text }) })
  const spellOf = new Map(entries.flatMap(({ head, body }) => [head.line, ...body].map((line) => [line, head.title])))
  readTables(reader, lines, spellOf, ranks)
  const items = readLists(
    reader,
    lines.filter((line) => !line.cells && (line.depth || !spellOf.has(line))),
    ranks,
    new Map(outline.heads.flatMap((head) => (head ? [[head.line, head]] : []))),
  )
  for (const { line, end = line.number } of items)
    for (let number = line.number; number <= end; number++) isRead.add(number)
  const isRow = new Set(items.flatMap(({ line, roll }) => (roll ? line : [])))
  const aside = isLabelled
    ? 'It has none of the labels that the spells beside it have.'
    : 'It reads as a rule or a remark.'
  for (const entry of odd) if (!isRow.has(entry.head.line)) add([entry], { name: entry.head.title, aside })
  if (reader.found.lists.length === 0) return false
  const subject = [title, lines.find(({ depth }) => depth)?.text].find((each = '') => speaksOfMishaps(each))
  for (const list of reader.found.lists) if (list.dice) list.name ||= subject
  // One heading over prose is a preface. Several may be spells in a layout that was not recognised.
  if (passedOver.length > 1 || passedOver.some(isSpellLike))
    add(passedOver, { kind: 'none', aside: 'These headings read as rules or remarks, not as spells.' })
  const isSkipped = new Set(reader.found.skipped.map(({ where }) => where))
  readLeftovers(
    reader,
    lines,
    (line) => Boolean(line.cells) || isRead.has(line.number) || isSkipped.has(whereIs(reader, line)),
  )
  return true
}
