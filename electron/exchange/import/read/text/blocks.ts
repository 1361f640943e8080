import { diceNamedIn } from '../../words/dice'
import { isTitleCase } from '../../words/names'
import { shareOf } from '../../words/shares'
import { headerKey, speaksOfMishaps } from '../../words/vocabulary'
import { couldBeName, type LabelledLine } from './labels'
import { isItem } from './lines'

/** One spell's lines: the one that names it, and those under it. */
export interface Block {
  head: LabelledLine
  body: LabelledLine[]
}

export const titlesTable = ({ text }: LabelledLine): boolean =>
  text.length < 60 && (speaksOfMishaps(text) || diceNamedIn(text) !== undefined)

const isNameLabel = (line: LabelledLine | undefined) => line?.labels?.[0]?.meaning === 'name'

/** The labels of the unbroken run of labelled lines that starts here. */
function labelsFrom(lines: LabelledLine[], start: number): string[] {
  const keys: string[] = []
  for (let at = start; lines[at]?.labels && keys.length < 20; at++)
    for (const { header } of lines[at]?.labels ?? []) keys.push(headerKey(header))
  return keys
}

/** The line that indented labels hang from, however much stands between. */
function outdentedAbove(lines: LabelledLine[], index: number): number | undefined {
  const indent = lines[index]?.indent ?? 0
  const from = Math.max(0, index - 20)
  const at = from + lines.slice(from, index).findLastIndex((line) => line.labels ?? line.indent < indent)
  return at >= from && couldBeName(lines[at]) ? at : undefined
}

/** Where spells start in a stretch with no headings: at a short line over labels, once the last spell has had them. */
function findStarts(lines: LabelledLine[]): { starts: number[]; orphans: LabelledLine[] } {
  const starts: number[] = []
  const orphans: LabelledLine[] = []
  let seen = new Set<string>()
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1]
    if (!line.labels || (above?.labels && !isNameLabel(line))) continue
    const keys = labelsFrom(lines, index)
    const repeats = keys.filter((key) => seen.has(key)).length
    const standsApart = above && (above.afterBlank || isItem(above)) && keys.length > 1
    const isNamed = !isNameLabel(line) && keys.length > 0 && couldBeName(above, lines[index - 2])
    const hangsFrom = !isNamed && keys.length > 1 && line.indent > 0 ? outdentedAbove(lines, index) : undefined
    if (hangsFrom !== undefined) {
      starts.push(hangsFrom)
      seen = new Set()
    } else if (isNameLabel(line) || (isNamed && (seen.size === 0 || repeats > 0 || standsApart))) {
      starts.push(isNamed ? index - 1 : index)
      seen = new Set()
    } else if (repeats > 1 && starts.length > 0) orphans.push(line)
    for (const key of keys) seen.add(key)
  }
  // Where nearly every such line has another above it, the lower is a subtitle.
  const hasTitle = (start: number) =>
    couldBeName(lines[start - 1], lines[start - 2]) && isTitleCase(lines[start - 1]?.text ?? '')
  const areSubtitles = starts.length > 1 && shareOf(starts, hasTitle) > 0.8
  return { starts: starts.map((start) => (areSubtitles && hasTitle(start) ? start - 1 : start)), orphans }
}

/** Splits lines into spells. `orphans` are labels that look like another spell's, but have no name above them. */
export function findBlocks(lines: LabelledLine[]): { blocks: Block[]; orphans: LabelledLine[] } {
  const { starts, orphans } = findStarts(lines)
  const isOrphan = new Set(orphans)
  const blocks = starts.flatMap((start, index) => {
    const [head, ...rest] = lines.slice(start, starts[index + 1])
    if (!head) return []
    const isIndented = (rest[0]?.indent ?? 0) > head.indent && isItem(head)
    const endsIt = (line: LabelledLine) =>
      line.rank !== undefined ||
      isOrphan.has(line) ||
      (line.afterBlank && couldBeName(line) && /spells:?$/i.test(line.text)) ||
      (isIndented && line.indent <= head.indent && line.afterBlank) ||
      (couldBeName(line) && !isItem(line) && isTitleCase(line.text.replace(/\(?\d*d\d+\)?/, 'D')) && titlesTable(line))
    const end = rest.findIndex(endsIt)
    return { head, body: end < 0 ? rest : rest.slice(0, end) }
  })
  return { blocks, orphans }
}
