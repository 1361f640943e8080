import { isBareName, isTitleCase } from '../../words/names'
import { groupedBy } from '../../words/shares'
import { headerKey, SCHOOL_LINE, speaksOfSpells, type Vocabulary } from '../../words/vocabulary'
import { markdownText } from '../markup'
import { withColons } from './bare-labels'
import { boldIn, isItem, withoutMarker, type TextLine } from './lines'

export interface Label {
  header: string
  meaning: string
  value: string
}

export interface LabelledLine extends TextLine {
  /** What it says of a spell, as `Range: 30 ft` and `2nd-level evocation` do. */
  labels?: Label[]
  /** The level that it gives to what comes under it, as `3rd Level Spells` does. */
  rank?: number
}

const SHORT_LABELS = new Map([
  ['R', 'Range'],
  ['D', 'Duration'],
  ['T', 'Target'],
  ['L', 'Level'],
  ['CT', 'Casting time'],
])

/** Headings that part one spell's labels, and name nothing. */
const PART_OF_SPELL = /^(?:casting|effects?|details|stats|statistics|properties)$/i

/** `Cleric 1, Magic-User 2`. */
const CLASS_LEVELS = /^(?:\p{Lu}[\p{L}/-]{1,20} \d(?:[,;] |$)){1,6}$/u
const classLevels = (value: string): Label => ({ header: 'Level', meaning: 'rank', value })

/** Up to three words before a colon, the longest first. */
const BEFORE_COLON = /(?<![\p{L}\d'’])(?:(\p{L}+ )?(\p{L}+ ))?(\p{L}+) ?::?/gu
const LONGEST_STATS = 400

function labelNamed({ meaningOf }: Vocabulary, words: string, value = ''): Label | undefined {
  const header = SHORT_LABELS.get(words) ?? words
  const meaning = meaningOf(header)
  return meaning ? { header, meaning, value } : undefined
}

/** The labels in a line, and the words before the first. Whatever follows a label for the text is all text. */
function splitAtLabels(vocabulary: Vocabulary, text: string): { before: string; labels: Label[] } {
  const found: { label: Label; start: number; end: number }[] = []
  for (const match of text.slice(0, LONGEST_STATS).matchAll(BEFORE_COLON)) {
    const [whole, first = '', second = '', last = ''] = match
    const words = [first + second + last, second + last, last].find((each) => labelNamed(vocabulary, each))
    const label = words && labelNamed(vocabulary, words)
    if (!words || !label || (found.length > 0 && label.meaning === 'name')) continue
    found.push({
      label,
      start: match.index + (first + second + last).length - words.length,
      end: match.index + whole.length,
    })
    if (label.meaning === 'text') break
  }
  const labels = found.map(({ label, end }, index) => {
    const value = text.slice(end, found[index + 1]?.start).trim()
    return { ...label, value: found[index + 1] ? value.replace(/ ?[,;|/•·–—-]$/, '') : value.replace(/^:: /, '') }
  })
  return { before: text.slice(0, found[0]?.start).trim(), labels }
}

/** A book opens by saying what its labels mean: `Range: how far from the caster the spell can reach`. */
export const explainsLabel = (value: string): boolean => /^(?:[^\s\d.;(]+ ){8}/.test(value)

function labelsIn(vocabulary: Vocabulary, line: TextLine, below?: TextLine): Label[] | undefined {
  if (line.depth) {
    const label = labelNamed(vocabulary, line.text.replace(/:$/, ''))
    const key = headerKey(label?.header ?? '')
    const isLabel = key === 'description' || (/^(?:range|duration)$/.test(key) && !explainsLabel(below?.text ?? ''))
    return label && isLabel ? [label] : undefined
  }
  const text = withoutMarker(line.text).replace(/^\((.*)\)$/s, '$1')
  const { before, labels } = splitAtLabels(vocabulary, text)
  if (labels.length > 0 && !before) return labels
  // Bold words need no colon: `**Range** 30 feet; **Targets** 1 creature`.
  const bold = line.raw.includes('**') ? boldIn(line) : undefined
  if (!bold || bold === text || bold.includes(':') || !labelNamed(vocabulary, bold)) return undefined
  const punctuated = markdownText(withoutMarker(line.raw).replace(/\*\*([^*:]{1,24}?)[.?]?\*\*/g, '$1:'))
  const others = splitAtLabels(vocabulary, punctuated)
  return others.before ? undefined : others.labels
}

/** `Moth Lantern (R: 30', D: 1 hour) Pale moths…` is a name, its labels and its text, on one line. */
function asSeveralLines(vocabulary: Vocabulary, line: TextLine): LabelledLine[] | undefined {
  if (line.cells || !line.text.includes(':')) return undefined
  const [, name = '', inside = '', after = ''] =
    /^([^():]{1,80})(?:: ?)?\(([^()]{1,200}:[^()]{1,200})\)[.:]?(.*)$/s.exec(line.text) ?? []
  const { before, labels } = splitAtLabels(vocabulary, inside || line.text)
  const lead = (inside ? name : before).replace(/[\s.:,–—-]+$/, '')
  const isStat = /^(?:range|duration)$/.test(labels[0]?.meaning ?? '') && isTitleCase(lead)
  if (!inside && isStat && CLASS_LEVELS.test(lead)) return [{ ...line, labels: [classLevels(lead), ...labels] }]
  if (labels.length < (inside || isStat ? 1 : 2) || (inside && before) || !isBareName(withoutMarker(lead)))
    return undefined
  const under = { ...line, depth: 0, indent: line.indent + 1, afterBlank: false }
  return [
    { ...line, text: lead },
    { ...under, labels },
    ...(after.trim() ? [{ ...under, afterBlank: true, text: after.trim() }] : []),
  ]
}

/** `1st level: Ember, Frost, Sleet` is a heading and a list. */
function asLevelAndNames({ rankAmid }: Vocabulary, line: TextLine): LabelledLine[] | undefined {
  const [, heading = '', list = ''] = /^([^:]{1,40}): ([^:]+, [^:]+?)\.?$/.exec(withoutMarker(line.text)) ?? []
  const rank = line.cells || line.depth ? undefined : rankAmid(heading)
  const names = rank === undefined ? [] : list.split(', ')
  if (names.length === 0 || !names.every(isBareName)) return undefined
  const bullets = names.map((name) => ({ ...line, raw: name, text: `• ${name}`, afterBlank: false }))
  return [{ ...line, raw: heading, text: heading, afterBlank: true, rank }, ...bullets]
}

/** A table of labels beside their values, or of labels over one row of values, is one spell's own. */
function tableAsLabels(vocabulary: Vocabulary, rows: TextLine[]): Label[] | undefined {
  if (rows.length > 16) return undefined
  const cells = rows.flatMap((row) => (row.cells?.some((cell) => cell.trim()) ? [row.cells.map(markdownText)] : []))
  const [top = [], values = []] = cells
  const isAcross = cells.length === 2 && top.filter((header) => labelNamed(vocabulary, header)).length > 1
  const pairs = isAcross ? top.map((header, at) => [header, values[at]]) : cells.filter(({ length }) => length === 2)
  const labels = pairs.map(([given = '', value = '']) => {
    const header = given.replace(/:$/, '')
    return labelNamed(vocabulary, header, value) ?? { header, meaning: '', value }
  })
  if (/^(?:property|attribute|stat|field)\|value$/i.test(top.join('|')) && !isAcross) return labels.slice(1)
  const meanings = labels.flatMap(({ meaning }) => meaning || [])
  return meanings.length > 1 && !meanings.includes('name') ? labels : undefined
}

/** Each table's rows together, and every other line alone. */
export function inBlocks<Line extends TextLine>(lines: Line[]): Line[][] {
  const blocks: Line[][] = []
  for (const [index, line] of lines.entries()) {
    const isHeader = lines[index + 1]?.cells?.length === 0
    if (line.cells && lines[index - 1]?.cells && !isHeader) blocks.at(-1)?.push(line)
    else blocks.push([line])
  }
  return blocks
}

/** A short line that is no sentence, and no wrapped end of the line above. */
export function couldBeName(line: LabelledLine | undefined, above?: LabelledLine): line is LabelledLine {
  if (!line || line.labels || line.cells || line.rank !== undefined || line.text.length > 80) return false
  const text = withoutMarker(line.text)
  if (line.depth || boldIn(line) === text) return true
  const isWrapped = /^\p{Ll}/u.test(text) && !line.afterBlank && above && !/[.!?]$/.test(above.text)
  return (
    !isWrapped &&
    /\p{L}/u.test(text) &&
    !/[.,;!?]$/.test(text) &&
    (text.endsWith(':') ? /^(?:\p{Lu}\S* ?)+$/u.test(text.slice(0, 30)) : text.split(' ').length <= 9)
  )
}

/** A few words, and not a sentence or a table's row that happens to speak of a level. */
function isCaption({ text, depth }: TextLine): boolean {
  // `Moth Lantern (Level 2)` is a name.
  if (/^[^\d(]+\(/.test(text) && !SCHOOL_LINE.test(text) && !/^[^(]*(?:level|cantrip|spells)/i.test(text)) return false
  const { length } = text
    .replace(/\(.*|,.*/, '')
    .trim()
    .split(' ')
  return depth > 0 || (length <= (/[.!?]$/.test(text) ? 4 : 6) && !/^\d+(?:[-–]\d+)?(?:[.):] | (?!level))/i.test(text))
}

/** A heading that speaks of a level among other words groups spells, unless it is one spell's own. */
function headsOthers(lines: LabelledLine[], index: number): boolean {
  const [line, below] = [lines[index], lines[index + 1]]
  if (!line?.depth || below?.labels) return false
  if (/^\S+[ -]\S+ \S+$/.test(line.text) && !line.text.includes('(')) return true
  const opensWithRank = /^(?:\S+[ -])?\d/.test(line.text)
  const next = opensWithRank
    ? lines.slice(index + 1, index + 6).find((each) => each.depth || each.cells || isItem(each))
    : below
  return Boolean(next && (next.depth > line.depth || (opensWithRank && !next.depth && !next.labels)))
}

/** A line such as `Level 2` is a subtitle under a name, and a heading over one. */
function markRanks({ rankAmid, rankIn }: Vocabulary, lines: LabelledLine[]): void {
  for (const [index, line] of lines.entries()) {
    if (line.labels || line.cells || line.rank !== undefined || line.text.length > 80) continue
    const [above, below] = [lines[index - 1], lines[index + 1]]
    // A heading that is only a small number, over a list, is a level.
    if (
      line.depth &&
      /^\d(?:st|nd|rd|th)?$/.test(line.text) &&
      below &&
      (isItem(below) || below.cells || below.depth > line.depth)
    ) {
      line.rank = parseInt(line.text)
      continue
    }
    const headsLabels = line.depth > 0 && below?.labels && !/\d|s\W*$/i.test(line.text)
    const rank = isCaption(line) && !headsLabels ? rankAmid(withoutMarker(line.text).replace(/\.$/, '')) : undefined
    const isOnlyRank = rankIn(line.text) !== undefined || speaksOfSpells(line.text)
    const isUnderName =
      !line.depth && !speaksOfSpells(line.text) && couldBeName(above, lines[index - 2]) && !speaksOfSpells(above.text)
    const isOverName = couldBeName(below) && !SCHOOL_LINE.test(below.text)
    const school = { header: 'School', meaning: 'extra', value: withoutMarker(line.text) }
    if (rank === undefined && isUnderName && (below?.labels ?? above?.depth) && CLASS_LEVELS.test(line.text))
      line.labels = [classLevels(line.text)]
    else if (rank === undefined)
      line.labels = isUnderName && SCHOOL_LINE.test(line.text) && line.text.split(' ').length < 6 ? [school] : undefined
    else if (isUnderName && !(isOnlyRank && isOverName)) {
      const words = isOnlyRank ? [] : [{ ...school, header: 'Notes' }]
      line.labels = [{ header: 'Level', meaning: 'rank', value: String(rank) }, ...words]
    } else if (isOnlyRank || headsOthers(lines, index)) line.rank = rank
  }
}

/** A label that is unknown, but that stands by known ones again and again, is one of them. Its line stays in the text. */
function markRecurring(lines: LabelledLine[]): void {
  const labelOf = ({ text, depth }: TextLine) =>
    depth ? undefined : /^\p{Lu}[\p{L} /]{1,24}(?=:)/u.exec(withoutMarker(text))?.[0]
  const beside = lines.filter(
    (line, at) => !line.labels && labelOf(line) && (lines[at - 1]?.labels ?? lines[at + 1]?.labels),
  )
  const runs = lines.filter((line, at) => line.labels && !lines[at - 1]?.labels).length
  for (const group of groupedBy(beside, labelOf).values())
    if (group.length > 1 && group.length >= runs / 4) for (const line of group) line.labels = []
}

export function withLabels(vocabulary: Vocabulary, source: TextLine[]): LabelledLine[] {
  const blocks = inBlocks(withColons(source))
  const lines = blocks.flatMap((block, index): LabelledLine[] => {
    const [line] = block
    if (!line) return []
    const labels = line.cells ? tableAsLabels(vocabulary, block) : labelsIn(vocabulary, line, blocks[index + 1]?.[0])
    if (labels) return [{ ...line, labels, depth: 0, cells: undefined }]
    return asLevelAndNames(vocabulary, line) ?? asSeveralLines(vocabulary, line) ?? block
  })
  const kept = lines.filter((line, at) => !(line.depth && PART_OF_SPELL.test(line.text) && lines[at + 1]?.labels))
  markRanks(vocabulary, kept)
  markRecurring(kept)
  return kept
}
