import { LIMITS } from '../../../../../shared/limits'
import { parseRanges } from '../../words/ranges'
import { HEADING, NAME, TEXT, type FoundRecord, type Reader } from '../findings'
import { markdownText, unwrapped } from '../markup'
import type { LabelledLine } from './labels'
import { boldIn, isItem, whereIs, withoutMarker } from './lines'

const BRIEF = /^(?:sav|area|aoe|target|school|cast|cost)/i
const VALUE_THEN_PROSE = /^(.{1,80}?)(?<!\bvs)\. (\p{Lu}.*[.!?]|\p{Lu}\S*(?: \S+){5,})$/su

const rowText = (cells: string[]) => cells.map(markdownText).join(' | ')

/** Puts a spell's lines under their labels. Whatever has no label is its text. */
export function fillCells(cells: Map<string, string>, lines: LabelledLine[]): void {
  /** The label whose value the next line may carry on. */
  let open: string | undefined
  let endsLine = false

  function addText(text: string, gap: string) {
    const held = cells.get(TEXT) ?? ''
    if (text && held.length <= LIMITS.text) cells.set(TEXT, held && gap ? held + gap + text : unwrapped(held, text))
    open = undefined
  }

  for (const line of lines) {
    const { labels, afterBlank, text } = line
    const isRemark = cells.has(TEXT) && labels?.every(({ meaning }) => meaning === 'extra' || meaning === 'damage')
    if (
      labels?.length &&
      !isRemark &&
      labels.every(({ header, meaning }) => meaning === 'text' || !cells.get(header))
    ) {
      for (const { header, meaning, value } of labels) {
        // The text may follow the last label on its line.
        const isBrief = /^(?:range|duration|rank)$/.test(meaning) || (!cells.has(TEXT) && BRIEF.test(header))
        const [, own = value, prose = ''] = (isBrief && VALUE_THEN_PROSE.exec(value)) || []
        if (meaning !== 'text') cells.set((open = header), own)
        if (meaning === 'text' || prose) addText(prose || value, '\n\n')
      }
      continue
    }
    const held = open === undefined ? undefined : (cells.get(open) ?? '')
    const carriesOn = !afterBlank && !isItem(line) && (/^\p{Ll}/u.test(text) || /\([^)]*$|,$/.test(held ?? ''))
    if (open && held !== undefined && !labels && !line.cells && (!held || carriesOn) && held.length < LIMITS.text)
      cells.set(open, unwrapped(held, text))
    else {
      const ownsLine = Boolean(line.cells ?? labels) || line.depth > 0
      const gap = afterBlank || line.depth ? '\n\n' : ownsLine || endsLine || isItem(line) || boldIn(line) ? '\n' : ''
      // A spell that is itself an item of a list has its text as an item under it.
      addText(line.cells ? rowText(line.cells) : cells.has(TEXT) ? text : text.replace(/^[•:] /, ''), gap)
      endsLine = ownsLine
    }
  }
}

/** A name's line may also hold a roll before it, and a level after it: `3. Moth Lantern (Level 2)`. */
export function spellRecord(
  reader: Reader,
  head: LabelledLine,
  body: LabelledLine[],
  rank: number | undefined,
): FoundRecord {
  const [, roll, numbered] = /^(\d{1,4}(?: ?[-–] ?\d{1,4})?)(?:[.):]| [-–—]) (.*)$/s.exec(head.text) ?? []
  const title = (numbered ?? withoutMarker(head.text))
    .replace(/^spell: (?=\S)|[ *]?[.:]?$/gi, '')
    .replace(/^\[ ?([^\]]*?) ?\]$/, '$1')
  const [, name = title, tail = ''] = /^(.{1,120}?)(?: \(| [-–—] |, | \[)([^()]*)\)?$/.exec(title) ?? []
  const [, ranked, digit] = /^(.{1,120}?) (?:\[|spell |focus )(\d\d?)\]?$/i.exec(title) ?? []
  const own = digit ? Number(digit) : reader.vocabulary.rankAmid(tail)
  const cells = new Map<string, string>()
  if (!head.labels && parseRanges(head.text)) {
    fillCells(cells, body)
    return { where: whereIs(reader, head), cells, roll: head.text }
  }
  if (head.labels) fillCells(cells, [head, ...body])
  else fillCells(cells.set(NAME, own === undefined ? title : (ranked ?? name)), body)
  if ((own ?? rank) !== undefined) cells.set(HEADING, String(own ?? rank))
  return { where: whereIs(reader, head), cells, roll }
}
