import { isBareName, isTitleCase, withoutLastRemark } from '../../words/names'
import { headerKey, type Vocabulary } from '../../words/vocabulary'
import { boldLead, markdownText } from '../markup'
import { withColons } from './bare-labels'
import { tableAsLabels } from './label-tables'
import { CLASS_LEVELS, classLevels, explainsLabel, labelNamed, splitAtLabels, type Label } from './label-words'
import { boldIn, withoutMarker, type TextLine } from './lines'

export interface LabelledLine extends TextLine {
  /** What it says of a spell, as `Range: 30 ft` and `2nd-level evocation` do. */
  labels?: Label[]
  /** The level that it gives to what comes under it, as `3rd Level Spells` does. */
  rank?: number
}

export const isHeading = ({ depth, rank }: LabelledLine): boolean => depth > 0 || rank !== undefined

/** Headings that part one spell's labels, and name nothing. */
const PART_OF_SPELL = /^(?:casting|effects?|details|stats|statistics|properties)$/i

/** Bold words need no colon, as in `**Range** 30 feet; **Targets** 1 creature`. A dash or an equals sign may stand for one. */
function withOtherMarks(vocabulary: Vocabulary, line: TextLine, text: string): string | undefined {
  const raw = withoutMarker(line.raw).replace(/\p{Extended_Pictographic}\ufe0f? ?(?=\*\*)/gu, '')
  const bold = raw.startsWith('**') ? boldLead(raw) : undefined
  const isLabel = (words = '') => labelNamed(vocabulary, words)
  if (bold && bold !== text && !bold.includes(':') && (isLabel(bold) ?? isLabel(/; \*\*([^*]+)\*\*/.exec(raw)?.[1])))
    return markdownText(raw.replace(/\*\*([^*:]{1,24}?)[.?]?\*\*/g, '$1:'))
  const [, words = '', mark, value = ''] = /^([\p{L}_ ]{1,24}?) ?([=–—]|(?<= )-) ?(\S.*)$/u.exec(text) ?? []
  const isMarked =
    mark && isLabel(words) && (mark === '=' || value.length < 60) && !/\S \S+\.$/.test(mark === '=' ? '' : value)
  return isMarked ? `${words.replace('_', ' ')}: ${value}` : undefined
}

function labelsIn(vocabulary: Vocabulary, line: TextLine, below?: TextLine): Label[] | undefined {
  if (line.depth || /^description$/i.test(line.text)) {
    const label = labelNamed(vocabulary, line.text.replace(/:$/, ''))
    const key = headerKey(label?.header ?? '')
    const isLabel = key === 'description' || (/^(?:range|duration)$/.test(key) && !explainsLabel(below?.text ?? ''))
    return label && isLabel ? [label] : undefined
  }
  const text = withoutMarker(line.text).replace(/^\((.*)\)$/s, '$1')
  const { before, labels } = splitAtLabels(vocabulary, text)
  if (labels.length > 0 && !before) return labels
  const others = splitAtLabels(vocabulary, withOtherMarks(vocabulary, line, text) ?? '')
  return others.before || others.labels.length === 0 ? undefined : others.labels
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
  const isName = isBareName(withoutLastRemark(withoutMarker(lead)))
  if (labels.length < (inside || isStat ? 1 : 2) || (inside && before) || !isName) return undefined
  const under = { ...line, raw: '', depth: 0, indent: line.indent + 1, afterBlank: false }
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
export function couldBeName(line: LabelledLine | undefined, above?: LabelledLine): boolean {
  if (!line || line.labels || line.cells || line.rank !== undefined || line.text.length > 140) return false
  const whole = withoutMarker(line.text)
  const text = withoutLastRemark(whole)
  if (text.length > 80) return false
  if (line.depth || boldIn(line) === whole) return true
  const isWrapped = /^\p{Ll}/u.test(text) && !line.afterBlank && above && !/[.!?]$/.test(above.text)
  return (
    !isWrapped &&
    /^[^/(=<>]*\p{L}[^=<>]*$/u.test(text) &&
    !/[.,]$|;|^.$|\p{Ll}{4}\. \p{Lu}| (?:an?|the|of|to|and|or|in|is|with|your)$/u.test(text) &&
    (!/[!?]$/.test(text) || (isTitleCase(text) && text.includes(' '))) &&
    (text.endsWith(':') ? /^(?:\p{Lu}\S* ?)+$/u.test(text.slice(0, 30)) : text.split(' ').length <= 9)
  )
}

/** A narrow column breaks a long name after a word such as `from`. */
function withWholeNames(lines: LabelledLine[]): LabelledLine[] {
  const isFirstHalf = (line: LabelledLine | undefined, at: number) =>
    line !== undefined &&
    lines[at + 2]?.labels !== undefined &&
    !line.labels &&
    / (?:of|the|from|to|and|with|into|against)$/.test(line.text) &&
    isTitleCase(line.text) &&
    !lines[at + 1]?.afterBlank &&
    couldBeName(lines[at + 1])
  return lines.flatMap((line, at) => {
    const below = lines[at + 1]
    if (isFirstHalf(lines[at - 1], at - 1)) return []
    return below && isFirstHalf(line, at)
      ? { ...line, text: `${line.text} ${below.text}`, raw: `${line.raw} ${below.raw}` }
      : line
  })
}

export function withLabels(vocabulary: Vocabulary, source: TextLine[]): LabelledLine[] {
  const blocks = inBlocks(withColons(source))
  const lines = blocks.flatMap((block, index): LabelledLine[] => {
    const [line] = block
    if (!line) return []
    const labels = line.cells
      ? tableAsLabels(vocabulary, block, blocks[index - 1]?.[0])
      : labelsIn(vocabulary, line, blocks[index + 1]?.[0])
    const text = labels && line.cells ? labels.map(({ header, value }) => `${header}: ${value}`).join('\n') : line.text
    if (labels) return [{ ...line, labels, text, depth: 0, cells: undefined }]
    return asLevelAndNames(vocabulary, line) ?? asSeveralLines(vocabulary, line) ?? block
  })
  return withWholeNames(
    lines.filter((line, at) => !(!line.labels && PART_OF_SPELL.test(line.text) && lines[at + 1]?.labels)),
  )
}
