import { LIMITS } from '../../../../../shared/limits'
import { isSentence, isTitleCase } from '../../words/names'
import { parseRanges } from '../../words/ranges'
import { isStat } from '../../words/stats'
import { HEADING, NAME, TEXT, type FoundRecord, type Reader } from '../findings'
import { markdownText, unwrapped } from '../markup'
import type { Label } from './label-words'
import type { LabelledLine } from './labels'
import { boldIn, isItem, whereIs } from './lines'
import type { Entry } from './outline'

const BRIEF = /^(?:sav|area|aoe|target|school|cast|cost)/i
const VALUE_THEN_PROSE = /^(.{1,80}?)(?<!\bvs)\. (\p{Lu}.*[.!?]|\p{Lu}\S*(?: \S+){5,})$/su
const OPENING_ROLL = /^(\d{1,4}(?: ?[-–] ?\d{1,4})?)(?:[.):]| [-–—]) /

const rowText = (cells: string[]) => cells.map(markdownText).join(' | ')

/** Puts a spell's lines under their labels. Whatever has no label is its text. */
export function fillCells(cells: Map<string, string>, lines: LabelledLine[]): void {
  /** The label whose value the next line may carry on. */
  let open: string | undefined
  let endsLine = !isSentence(cells.get(TEXT) ?? '') || / [|·] |\)$/.test(cells.get(TEXT) ?? '')

  function addText(text: string, gap: string) {
    const held = cells.get(TEXT) ?? ''
    if (text && held.length <= LIMITS.text) cells.set(TEXT, held && gap ? held + gap + text : unwrapped(held, text))
    open = undefined
  }

  function addLabel({ header, meaning, value }: Label) {
    // The text may follow the last label on its line.
    const isBrief = isStat(meaning) || (!cells.has(TEXT) && BRIEF.test(header))
    const [, own = value, prose = ''] = (isBrief && VALUE_THEN_PROSE.exec(value)) || []
    if (meaning !== 'text') cells.set((open = header), own)
    if (meaning === 'text' || prose) {
      addText(prose || value, '\n\n')
      endsLine = false
    }
  }

  for (const line of lines) {
    const { afterBlank, text } = line
    const labels = line.labels?.filter(({ meaning }) => meaning !== 'name' || !cells.has(NAME))
    const isRemark = cells.has(TEXT) && labels?.every(({ meaning }) => /^(?:extra|damage|)$/.test(meaning))
    const isFirst = ({ header }: Label, at: number) => labels?.findIndex((label) => label.header === header) === at
    const areNew = labels?.every(
      (label, at) => label.meaning === 'text' || (!cells.get(label.header) && isFirst(label, at)),
    )
    if (line.labels?.length && labels && !isRemark && areNew) {
      labels.forEach(addLabel)
      continue
    }
    const held = open === undefined ? undefined : (cells.get(open) ?? '')
    const carriesOn =
      !afterBlank &&
      !isItem(line) &&
      (/^\p{Ll}/u.test(text) || /\([^)]*$|,$| (?:of|to|the|and|or|per)$/.test(held ?? ''))
    if (open && held !== undefined && !labels && !line.cells && (!held || carriesOn) && held.length < LIMITS.text)
      cells.set(open, unwrapped(held, text))
    else {
      const ownsLine = Boolean(line.cells ?? labels) || line.depth > 0
      const gap = afterBlank || line.depth ? '\n\n' : ownsLine || endsLine || isItem(line) || boldIn(line) ? '\n' : ''
      // A spell that is itself an item of a list has its text as an item under it.
      addText(line.cells ? rowText(line.cells) : cells.has(TEXT) ? text : text.replace(/^[•:] /, ''), gap)
      endsLine =
        ownsLine || (cells.get(TEXT) === text && text.length < 60 && (isTitleCase(text) || / [|·] /.test(text)))
    }
  }
}

/** A name's line may also hold a roll before it, or be only a roll. */
export function entryRecord(reader: Reader, { head, body }: Entry, rank: number | undefined): FoundRecord {
  const { line, title, rest } = head
  const where = whereIs(reader, line)
  const cells = new Map<string, string>()
  const isRoll = !line.labels && parseRanges(line.text) !== undefined
  const name = title
    .replace(OPENING_ROLL, '')
    .replace(/^\d+(?:\.\d+)+\.? /, '')
    .replace(/^(?:spell:|spells(?: [/>»] [^/>»]+)* [/>»]) (?=\S)|[ *]?[.:]?$/gi, '')
    .replace(/^\[ ?([^\]]*?) ?\]$/, '$1')
  if (!line.labels && !isRoll) cells.set(NAME, name)
  if (rest) cells.set(TEXT, rest.replace(/^(?:\| )+/, ''))
  fillCells(cells, line.labels ? [line, ...body] : body)
  if (rank !== undefined) cells.set(HEADING, String(rank))
  return { where, cells, isProse: true, roll: isRoll ? line.text : OPENING_ROLL.exec(line.text)?.[1] }
}
