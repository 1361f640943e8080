import { groupedBy, mostly, shareOf } from '../../words/shares'
import { isSpellTrait, speaksOfMishaps, speaksOfSpells } from '../../words/vocabulary'
import { addList, skip, type FoundList, type Reader } from '../findings'
import { checkRows } from '../limits'
import { findBlocks, titlesTable, type Block } from './blocks'
import { explainsLabel, type LabelledLine } from './labels'
import { isItem, whereIs } from './lines'
import { spellRecord } from './spell-cells'

/** A heading and the lines before the next. What comes before any heading is a section that the file's name heads. */
interface Section extends Block {
  parent?: Section
  /** The spells that are named by lines within it. */
  blocks: Block[]
  /** Its own heading is the name above its labels. */
  isLabelled: boolean
}

const isTelling = ({ labels = [] }: LabelledLine) =>
  labels.some(
    ({ meaning, header, value }) =>
      (isSpellTrait(meaning) ||
        meaning === 'duration' ||
        meaning === 'damage' ||
        /^(?:school|casting time|components)$/i.test(header)) &&
      !explainsLabel(value),
  )

const labelCount = ({ head, body }: Block) => [head, ...body].flatMap(({ labels = [] }) => labels).length

const groupsSpells = ({ head }: Section) => head.rank !== undefined || speaksOfSpells(head.text)

function sectionsIn(reader: Reader, lines: LabelledLine[]): Section[] {
  const top = { number: 1, raw: '', text: reader.title, depth: 0, indent: 0, afterBlank: true }
  const sections: Section[] = [{ head: top, body: [], blocks: [], isLabelled: false }]
  for (const line of lines) {
    let parent = sections.at(-1)
    if (!line.depth) parent?.body.push(line)
    else {
      while (parent && parent.head.depth >= line.depth) parent = parent.parent
      sections.push({ head: line, body: [], parent, blocks: [], isLabelled: false })
    }
  }
  for (const section of sections) {
    const { head, body } = section
    const { blocks, orphans } = findBlocks(body)
    const [first] = blocks
    const opening = first ? body.slice(0, body.indexOf(first.head)) : body
    const isSubtitled =
      blocks.length === 1 &&
      opening.length === 0 &&
      head.depth > 1 &&
      !first?.head.labels &&
      !/^(?:\*\*|\d|[-*] )/.test(first?.head.raw ?? '')
    const isNamed =
      (head.text !== '' && head.rank === undefined && !/^(?:\S+ )*spells$|spell list/i.test(head.text.slice(-60))) ||
      (head.depth > 1 && body.slice(0, 2).some(isTelling) && head.rank === undefined)
    section.isLabelled = isNamed && (isSubtitled ? body.some(isTelling) : opening.some(isTelling))
    // A file's name names its only spell, never the first of several.
    const nameless = !head.depth && blocks.length > 1 ? opening.find(isTelling) : undefined
    if (nameless) orphans.push(nameless)
    section.isLabelled &&= !nameless
    section.blocks =
      section.isLabelled && (blocks.length < 2 || !mostly(blocks, (block) => block.body.some(isTelling))) ? [] : blocks
    if (section.blocks.length === 0) continue
    if (section.isLabelled) section.body = opening
    for (const line of orphans) skip(reader, whereIs(reader, line), 'No spell’s name stands above it.')
  }
  return sections
}

/** `Minor Mishaps` heads a table even over bare lines. `Surge of Power` needs rows to be one. */
function isTable({ head, body, parent }: Section): boolean {
  if (!titlesTable(head)) return false
  if (body.some((line) => line.cells ?? isItem(line))) return true
  const endsAsTitle = /\btable\b|\dd\d|\bd\d|magic$/i.test(head.text) || speaksOfMishaps(head.text.replace(/.* /, ''))
  return body.length > 3 && endsAsTitle && parent?.head.rank === undefined
}

const holdsProse = (section: Section) =>
  section.head.depth > 0 &&
  section.body.length > 0 &&
  section.blocks.length === 0 &&
  !groupsSpells(section) &&
  !isTable(section) &&
  !mostly(section.body.slice(0, 3), (line) => line.cells ?? /^\d/.test(line.text))

/** Sections with no labels are records where there is a run of them: under a level, or filling most of the file. */
function unlabelledRun(sections: Section[], lineCount: number): Section[] {
  const isAboutSpells = sections.slice(0, 2).some(({ head }) => speaksOfSpells(head.text))
  const candidates = sections.filter((section) => !section.isLabelled && holdsProse(section))
  const siblings = [...groupedBy(candidates, ({ parent }) => parent).values()]
  const underSpells = siblings.filter(
    ([{ parent } = {}, ...others]) =>
      parent && (parent.head.rank !== undefined || (groupsSpells(parent) && others.length >= 4)),
  )
  if (underSpells.some(([first]) => first?.parent?.head.rank !== undefined)) return underSpells.flat()
  const [commonest = []] = [...groupedBy(candidates, ({ head }) => head.depth).values()].toSorted(
    (a, b) => b.length - a.length,
  )
  const covered = commonest.reduce((sum, { body }) => sum + body.length + 1, 0)
  const isRun =
    (commonest.length > 1 && covered > lineCount * 0.6) ||
    (isAboutSpells && commonest.length > 3 && covered > lineCount * 0.4)
  return isRun ? commonest : underSpells.flat()
}

/** The level that each line is under. A heading's holds until the next that is as high, and a plain line's until any. */
export function ranksOf(lines: LabelledLine[]): Map<LabelledLine, number | undefined> {
  let giver: LabelledLine | undefined
  const ranks = new Map<LabelledLine, number | undefined>()
  for (const line of lines) {
    if (line.rank !== undefined) giver = line
    else if (
      line.depth &&
      giver &&
      (giver.depth
        ? line.depth < giver.depth || (line.depth === giver.depth && speaksOfSpells(line.text))
        : speaksOfSpells(line.text))
    )
      giver = undefined
    if (giver) ranks.set(line, giver.rank)
  }
  return ranks
}

export interface ProseSpells {
  /** The name of the spell that each line went into. */
  spellOf: Map<LabelledLine, string>
  /** The headings over prose that were not taken for spells. */
  unread: Block[]
}

/** Reads the spells that are laid out as prose. */
export function readSpells(reader: Reader, lines: LabelledLine[]): ProseSpells {
  const sections = sectionsIn(reader, lines)
  const ranks = ranksOf(lines)
  const labelled = sections.flatMap((section) => [...(section.isLabelled ? [section] : []), ...section.blocks])
  checkRows(labelled.length)
  const isAboutMishaps = [reader.title, lines[0]?.text.slice(0, 60) ?? ''].some(speaksOfMishaps)
  // One label alone, such as `Notes:`, may be any prose.
  const isTold = labelled.some((block) => block.body.some(isTelling))
  const isSure =
    (isTold || !isAboutMishaps) &&
    (labelled.length > 1
      ? isTold || labelled.length > sections.length
      : labelled.some((block) => labelCount(block) > 1))
  const chosen = new Set<Block>(isSure ? labelled : [])

  const odd: Section[] = []
  for (const family of groupedBy(sections, ({ parent }) => parent).values()) {
    const share = shareOf(family, (section) => chosen.has(section))
    const others = share > 0 ? family.filter((section) => !chosen.has(section) && holdsProse(section)) : []
    if (share >= 0.6) odd.push(...others)
    else if (family[0]?.parent && groupsSpells(family[0].parent)) for (const section of others) chosen.add(section)
    else odd.push(...others)
  }
  const isUnderLevel = (section: Section) => section.parent?.head.rank !== undefined && holdsProse(section)
  for (const section of isSure ? sections.filter(isUnderLevel) : unlabelledRun(sections, lines.length))
    chosen.add(section)

  // A deeper heading within a spell, such as `At higher levels`, is part of its text.
  const owners = new Map<Section | undefined, Section>()
  for (const section of sections) {
    const owner = chosen.has(section) ? section : owners.get(section.parent)
    const isApart = section.blocks.length > 0 || !owner?.head.depth || (owner !== section && titlesTable(section.head))
    if (owner && !isApart) owners.set(section, owner)
    if (owner && !isApart && owner !== section)
      for (const line of [section.head, ...section.body]) owner.body.push(line)
  }

  const taken = new Map<LabelledLine, string>()
  function add(blocks: Block[], about: Partial<FoundList>) {
    const inOrder = blocks.toSorted((a, b) => a.head.number - b.head.number)
    const records = inOrder.map(({ head, body }) => spellRecord(reader, head, body, ranks.get(head)))
    addList(reader, { where: records[0]?.where ?? '', records, ...about })
  }
  for (const { head, body } of chosen) for (const line of [head, ...body]) taken.set(line, head.text)
  const [first] = sections.filter((section) => chosen.has(section))
  add(
    [...chosen],
    isSure || first?.parent?.head.rank !== undefined
      ? { kind: 'spells', isBare: !isSure }
      : { name: first?.parent?.head.text, isBare: true },
  )
  for (const section of odd.filter((each) => !owners.has(each)))
    add([section], { name: section.head.text, aside: 'It has none of the labels that the spells beside it have.' })
  const isOdd = new Set(odd)
  const isUnread = (section: Section) =>
    !owners.has(section) &&
    !isOdd.has(section) &&
    holdsProse(section) &&
    section.body.filter((line) => line.cells ?? (isItem(line) || /^\d/.test(line.text))).length < 2
  return { spellOf: taken, unread: sections.filter(isUnread) }
}
