import { diceNamedIn, highestRoll, withoutDice } from '../../words/dice'
import { isBareName, isTitleCase, shortened, splitLead } from '../../words/names'
import { parseRanges } from '../../words/ranges'
import { groupedBy, shareOf } from '../../words/shares'
import { soundsLikeSpell, speaksOfMishaps } from '../../words/titles'
import { isGenericHeader } from '../../words/vocabulary'
import { addList, HEADING, skip, TEXT, type Reader } from '../findings'
import { checkRows } from '../limits'
import { linkIn } from '../markup'
import { extend, type Item, type Run } from './items'
import type { LabelledLine } from './labels'
import { whereIs, type TextLine } from './lines'
import { numberedRuns } from './numbered'
import type { Ranks } from './ranks'
import { itemOf, unnumberedRuns, type Heads } from './unnumbered'

const skipLone = (reader: Reader, { line, text }: Item) =>
  skip(
    reader,
    whereIs(reader, line),
    `“${shortened(text.replace(/\n.*/s, ''), 60)}” stands alone, as a heading or a remark does.`,
  )

function addRun(
  reader: Reader,
  { above, items, style }: Run,
  ranks: Ranks,
  heading: TextLine | undefined,
  aside?: string,
): void {
  // Under a heading, only the line right above can be a better title. In a PDF's text a header may come between.
  const near = above.slice(heading ? -1 : -3).filter(({ text, depth }) => !depth && text.length <= 80)
  const isTitle = ({ text, raw }: TextLine) => !/[.,;]$|^(?:\S+ ){4,}\S+:$/.test(text) && !raw.startsWith('[')
  // A post's title may stand paragraphs above its rows.
  const far = above.findLast((line) => line.text.length <= 60 && isTitle(line) && speaksOfMishaps(line.text))
  const titles = [heading ?? far ?? [], near.filter(isTitle)].flat()
  const names = titles
    .map(({ text }) => withoutDice(text))
    .filter((name) => !isGenericHeader(name) && !diceNamedIn(name))
  const records = items.map(({ line, text, roll, bold }) => {
    const cells = new Map([[TEXT, text]])
    if (ranks.get(line) !== undefined) cells.set(HEADING, String(ranks.get(line)))
    return { where: whereIs(reader, line), cells, roll, bold, link: linkIn(line.raw) }
  })
  const mentioned = above
    .slice(above.findLastIndex(({ depth }) => depth) + 1)
    .slice(-3)
    .map(({ text }) => /\broll\b/i.test(text) && diceNamedIn(text))
    .findLast(Boolean)
  const top = parseRanges(items.at(-1)?.roll ?? String(items.length))?.at(-1)
  const fits = mentioned && top && (top.max === null || highestRoll(mentioned) === top.max)
  const dice = titles.map(({ text }) => diceNamedIn(text)).findLast(Boolean) ?? (fits ? mentioned : undefined)
  reader.found.titles.push(...names)
  addList(reader, {
    where: records[0]?.where ?? '',
    name: names.at(-1),
    dice,
    records,
    aside,
    style,
    isDeclared:
      items[0]?.roll !== undefined &&
      above.slice(-1).some(({ text }) => /\broll\b/i.test(text) && speaksOfMishaps(text)),
    isLoose: true,
  })
}

function headingsOver(lines: LabelledLine[]): Map<TextLine | undefined, LabelledLine> {
  const headings = new Map<TextLine | undefined, LabelledLine>()
  let heading: LabelledLine | undefined
  for (const line of lines) {
    if (line.depth) heading = line
    if (heading) headings.set(line, heading)
  }
  return headings
}

/** Numbered lines, bullets and named paragraphs, in the order written. Gives the items that it has accounted for. */
export function readLists(reader: Reader, lines: LabelledLine[], ranks: Ranks, heads: Heads): Item[] {
  const headings = headingsOver(lines)
  const { runs, strays, rest } = numberedRuns(reader, lines)
  const isLeft = new Set(rest)
  const afterList = new Set(lines.filter((_, at) => at > 0 && !isLeft.has(lines[at - 1] as TextLine)))
  const startOf = ({ items }: Run) => items[0]?.line.number ?? 0
  const unnumbered = unnumberedRuns(rest, afterList, heads)
  for (const run of [...runs, ...unnumbered.runs].toSorted((a, b) => startOf(a) - startOf(b)))
    addRun(reader, run, ranks, headings.get(run.items[0]?.line))
  const looksLikeSpell = ({ line, text }: Item) => !isBareName(text) && soundsLikeSpell(heads.get(line)?.title ?? '')
  const lone = reader.found.lists.length > 0 ? [...strays, ...unnumbered.strays].filter(looksLikeSpell) : []
  for (const item of lone) skipLone(reader, item)
  return [...runs, ...unnumbered.runs, { items: lone }].flatMap(({ items }) => items)
}

/** Each line is a record, or each paragraph where they are wrapped. Lines that others are indented under are not. */
function bareItems(lines: LabelledLine[]): Item[] {
  const isWrapped =
    lines.filter(({ afterBlank }) => afterBlank).length > 2 &&
    lines.some(({ text, afterBlank }) => !afterBlank && /^\p{Ll}/u.test(text))
  const items: Item[] = []
  for (const [index, line] of lines.entries()) {
    const last = items.at(-1)
    if ((lines[index + 1]?.indent ?? 0) > line.indent + 1) continue
    if (last && isWrapped && !line.afterBlank) extend(last, line)
    else checkRows(items.push(itemOf(line)))
  }
  return items
}

/** Amid full sentences, a few capitalised words are a heading. The first is the list's title. */
function withoutHeadings(reader: Reader, all: Item[]): Run {
  if (shareOf(all, ({ text }) => /[.!?]$/.test(text)) < 0.75) return { above: [], items: all }
  const isHeading = ({ text }: Item) => isBareName(text) && isTitleCase(text) && !splitLead(text)
  const headings = all.filter(isHeading)
  const title = headings[0] === all[0] ? headings.shift() : undefined
  for (const heading of headings) skipLone(reader, heading)
  return { above: title ? [title.line] : [], items: all.filter((item) => !isHeading(item)) }
}

/** Where most lines part a name from its text, those before the first and after the last that do are remarks. */
function withoutRemarks(reader: Reader, items: Item[]): Item[] {
  const isParted = ({ text }: Item) => /^[^.]{1,40} [-–—] /.test(text)
  if (shareOf(items, isParted) < 0.6) return items
  const [first, last] = [items.findIndex(isParted), items.findLastIndex(isParted)]
  for (const item of [...items.slice(0, first), ...items.slice(last + 1)]) skipLone(reader, item)
  return items.slice(first, last + 1)
}

/** The last resort: the lines under each heading are a list. */
export function readBareLines(reader: Reader, lines: LabelledLine[], ranks: Ranks): void {
  const headings = headingsOver(lines)
  const lone: Item[] = []
  for (const [heading, section] of groupedBy(lines, (line) => headings.get(line))) {
    const body = section.filter(
      ({ text, rank }) =>
        rank === undefined && text !== heading?.text && !isGenericHeader(text) && !text.startsWith('^'),
    )
    const { above, items } = withoutHeadings(reader, withoutRemarks(reader, bareItems(body)))
    const isPreface = ranks.size > 0 && !items.some(({ line }) => ranks.has(line))
    if (items.length > 1)
      addRun(
        reader,
        { above, items },
        ranks,
        heading,
        isPreface ? 'It is under no level, as the other lines are.' : undefined,
      )
    else lone.push(...items)
  }
  for (const item of reader.found.lists.length > 0 ? lone : []) skipLone(reader, item)
}
