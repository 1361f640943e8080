import { beforeBracket, isSentence, isShouted, isTitleCase, splitLead } from '../../words/names'
import { checkRows } from '../limits'
import type { Head } from './heads'
import { extend, type Item, type Run } from './items'
import { isHeading, type LabelledLine } from './labels'
import { boldIn, isBullet, type TextLine } from './lines'

export type Heads = Map<TextLine, Head>

const LONGEST_ITEM = 12

export const itemOf = (line: TextLine): Item => ({ line, text: line.text.replace(/^• /, ''), bold: boldIn(line) })

/** What parts a name from its text. */
const partingIn = (text: string) => /^[^.]{1,60}?(:| [-–—]) /.exec(text)?.[1]

/** A full stop parts a name from its text only where bold, capitals or a remark set the name apart too. */
function opensWithName(line: LabelledLine): boolean {
  const { name = '', text } = splitLead(line.text, boldIn(line)) ?? {}
  const isStopped = /^[.!?]? /.test(line.text.slice(name.length)) && !/^ [-–—|/=→]/.test(line.text.slice(name.length))
  return Boolean(text) && (!isStopped || line.raw.startsWith('**') || isShouted(name) || name.endsWith(')'))
}

/** Under a level, a name needs no bullet. */
const isListed = (
  line: LabelledLine,
  before: LabelledLine | undefined,
  head: Head | undefined,
  last: Item | undefined,
) =>
  head?.rest === '' &&
  !line.depth &&
  isTitleCase(beforeBracket(head.title)) &&
  (before?.rank !== undefined || (last !== undefined && last.line === before && last.isName === true))

/** Once a run has shown how it parts its names, they need not look like names. */
const isAlike = (line: LabelledLine, last: Item | undefined) =>
  last !== undefined &&
  last.text.endsWith('.') &&
  !isBullet(last.line) &&
  !last.bold &&
  (partingIn(line.text) ?? '') === partingIn(last.text)

/** What the lines around a line show. */
interface Setting {
  lines: LabelledLine[]
  heads: Heads
  /** Lines that follow a numbered row. */
  afterList: Set<TextLine>
}

const breaksRun = ({ afterList }: Setting, line: LabelledLine) => isHeading(line) || afterList.has(line)

/** A named paragraph's text goes on as far as the next name in its style, or the next heading. */
function isAmid(setting: Setting, last: Item, index: number): boolean {
  const { lines, heads } = setting
  const head = heads.get(last.line)
  if (!head?.rest || isBullet(last.line)) return false
  const isNext = (line: LabelledLine) => heads.get(line)?.style === head.style
  const next = lines.slice(index, index + LONGEST_ITEM).find((line) => breaksRun(setting, line) || isNext(line))
  return (
    next !== undefined &&
    next !== lines[index] &&
    (isNext(next) ||
      ((next.rank !== undefined || (next.depth > 0 && last.bold !== undefined)) &&
        isSentence(lines[index]?.text ?? '')))
  )
}

/** Bold words that name nothing are a label too, such as `At higher levels`. */
function isLabel({ heads }: Setting, line: LabelledLine, last: Item | undefined): boolean {
  if (line.labels) return true
  return line.raw.startsWith('**') && !heads.has(line) && last?.bold !== undefined && heads.has(last.line)
}

function lacksOnlyBold({ heads }: Setting, line: LabelledLine, last: Item | undefined): boolean {
  const [head, before] = [heads.get(line), last && heads.get(last.line)]
  const isAsBefore = before?.dress === 'bold' && head?.style === before.style.replace('bold', 'lead')
  return isAsBefore && line.afterBlank && isTitleCase(head.title)
}

function roleOf(setting: Setting, line: LabelledLine, index: number, last?: Item): 'item' | 'name' | 'text' | 'apart' {
  if (line.depth) return 'apart'
  if (last && line.indent > last.line.indent + 1) return 'text'
  const isLabelled = isLabel(setting, line, last)
  const isNamed =
    !isLabelled && !isBullet(line) && (opensWithName(line) || isAlike(line, last) || lacksOnlyBold(setting, line, last))
  if (last && !isNamed && isAmid(setting, last, index)) return 'text'
  if (isListed(line, setting.lines[index - 1], setting.heads.get(line), last)) return 'name'
  if (isNamed || isBullet(line)) return 'item'
  return last && (isLabelled || !line.afterBlank) ? 'text' : 'apart'
}

/** Runs of bullets, or of paragraphs that each open with a name. `strays` have a name and a text, but are in no run. */
export function unnumberedRuns(
  lines: LabelledLine[],
  afterList: Set<TextLine>,
  heads: Heads,
): { runs: Run[]; strays: Item[] } {
  const setting = { lines, heads, afterList }
  const all: Run[] = []
  let above: TextLine[] = []
  let open: Run | undefined
  for (const [index, line] of lines.entries()) {
    if (breaksRun(setting, line)) open = undefined
    const last = open?.items.at(-1)
    const role = roleOf(setting, line, index, last)
    if (role === 'text' && last) extend(last, line)
    else if (role === 'apart') {
      above.push(line)
      open = undefined
    } else {
      if (!open || (last && isBullet(last.line) !== isBullet(line))) all.push((open = { above, items: [] }))
      checkRows(open.items.push({ ...itemOf(line), isName: role === 'name' }))
      above = []
    }
  }
  // A level may have only one spell, in the style of the others.
  const headOf = ({ items: [first] }: Run) => first && heads.get(first.line)
  const styles = new Set(all.flatMap((run) => (run.items.length > 1 && headOf(run)?.style) || []))
  const opensLevel = (run: Run) => run.above.some((line: LabelledLine) => line.rank !== undefined)
  const isRun = (run: Run) => run.items.length > 1 || (opensLevel(run) && styles.has(headOf(run)?.style ?? ''))
  const isStray = (run: Run) => !isRun(run) && (headOf(run)?.rest || run.items[0]?.text.includes('\n'))
  const styled = (run: Run) => ({ ...run, style: (headOf(run)?.rest && headOf(run)?.style) || undefined })
  return { runs: all.filter(isRun).map(styled), strays: all.filter(isStray).flatMap(({ items }) => items) }
}
