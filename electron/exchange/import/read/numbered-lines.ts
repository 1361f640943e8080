import { checkRows, skip, type Reader } from './findings'
import { boldLead, markdownText, plainText, shortened, unwrapped } from './markup'
import { diceNamedIn } from '../interpret/tables/dice'
import { parseRanges, type Range } from '../interpret/tables/ranges'
import { addTable, isGenericHeader, nameAndText, titleAsName } from '../interpret/tables/rows'
import { headingIn } from './markdown-tables'

interface Numbered {
  range: Range
  text: string
  /** It has a mark after its number, or opens as a sentence does, so it is hardly a wrapped `10 minutes`. */
  clear: boolean
}

interface Run {
  /** The unnumbered lines above it. */
  titles: string[]
  rows: (Numbered & { where: string })[]
}

const LOOK_AHEAD = 12
const NUMBERED =
  /^(?:[-*•] )?\(?(\d{1,4}(?: ?(?:\p{Pd}|−|to) ?\d{1,4}|\+| or (?:more|less|higher|lower))?)(?:([.):](?!\d)| ?\p{Pd}(?= ))\s*|\s+|$)(.*)$/u

function numbered(line: string): Numbered | undefined {
  const [, roll, mark, text = ''] = NUMBERED.exec(line) ?? []
  const range = roll && parseRanges(roll)?.[0]
  return range ? { range, text, clear: Boolean(mark && text) || /^[\p{Lu}*“"]/u.test(text) } : undefined
}

/** After 16 comes 21 on two dice read as digits, and after 9 a ten-sided die may show 0. */
const follows = ({ max }: Range, { min }: Range) =>
  max !== null && (min === max + 1 || (max > 10 && max % 10 === 6 && min === max + 5) || (max === 9 && min === 0))

function continuesRun(last: Range, line: Numbered, ahead: Numbered[]): boolean {
  const hasRival = ahead.some(({ range, clear }) => (clear || !line.text) && follows(last, range))
  if (follows(last, line.range)) return line.clear || !line.text || !hasRival
  return line.clear && line.range.min > last.min && !hasRival
}

function findRuns(reader: Reader, lines: string[]): Run[] {
  const parsed = lines.map(numbered)
  const runs: Run[] = []
  let loose: { text: string; where: string }[] = []
  const skipLoose = () => {
    for (const { text, where } of loose) skip(reader, where, `“${shortened(text, 60)}” belongs to no row.`)
  }
  for (const [index, text] of lines.entries()) {
    if (!text) continue
    const [line, run, where] = [parsed[index], runs.at(-1), reader.at(`line ${index + 1}`)]
    const last = run?.rows.at(-1)
    const ahead = parsed.slice(index + 1, index + LOOK_AHEAD).filter((each) => each !== undefined)
    const isFollowed = line && ahead.some(({ range }) => follows(line.range, range))
    if (line && run && last && continuesRun(last.range, line, ahead)) {
      skipLoose()
      checkRows(run.rows.push({ ...line, where }))
      loose = []
    } else if (
      line &&
      (last ? line.clear && isFollowed && line.range.min <= (run?.rows[0]?.range.min ?? 1) : isFollowed || line.clear)
    ) {
      runs.push({ titles: loose.map((each) => each.text), rows: [{ ...line, where }] })
      loose = []
    } else if (last && isWrapped(last.text, text, !lines[index - 1] || loose.length > 0))
      last.text = unwrapped(last.text, text)
    else loose.push({ text, where })
  }
  if (runs.length > 0) skipLoose()
  return runs.filter(({ rows }) => rows.length > 1)
}

/** Across a gap or a page's number, only a sentence left open goes on. */
function isWrapped(row: string, line: string, afterGap: boolean): boolean {
  if (/^(?:page )?\d+$|^#/i.test(line)) return false
  return !afterGap || !row || (!/[.!?]$/.test(row) && /^[\p{Ll}\d]/u.test(line))
}

/** Tables as they come out of a PDF: a roll at the start of each row, and long rows wrapped. */
export function readNumberedLines(reader: Reader, lines: string[], isMarkdown: boolean): void {
  const toText = isMarkdown ? markdownText : plainText
  const withoutLigatures = lines.map((line) => line.replace(/[ﬀ-ﬆ]/g, (letters) => letters.normalize('NFKC')))
  for (const run of findRuns(reader, withoutLigatures)) {
    const titles = run.titles.slice(-3).map((title) => toText(headingIn(title) ?? title))
    const names = titles.filter((title) => title.length <= 60 && !title.endsWith('.')).map(titleAsName)
    const name = names.findLast((each) => !isGenericHeader(each) && !diceNamedIn(each)) ?? reader.title
    const rows = run.rows.flatMap(({ range, text, where }) => {
      const wording = toText(text)
      if (!wording) skip(reader, where, `The row for ${range.min} is empty.`)
      return wording ? { ...range, ...nameAndText(wording, boldLead(text)) } : []
    })
    reader.found.titles.push(...titles)
    addTable(reader, { where: run.rows[0]?.where ?? '', name, dice: titles.map(diceNamedIn).findLast(Boolean), rows })
  }
}
