import { LIMITS } from '../../../../shared/limits'
import { checkRows, skip, type FoundSpell, type Reader } from './findings'
import { markdownText, plainText, unwrapped } from './markup'
import { HEADING, headerKey } from '../interpret/spells/headers'
import { headingIn } from './markdown-tables'

const TEXT = 'Text'

export interface BlockLine {
  number: number
  text: string
  afterBlank: boolean
  isHeading: boolean
  label?: { header: string; key: string; meaning: string; value: string }
}

function labelIn({ vocabulary }: Reader, text: string): BlockLine['label'] {
  const subtitle = /^(\d+)(?:st|nd|rd|th)[- ]level (?!spells?$)[a-z]+(?: \(ritual\))?$/i.exec(text)?.[1]
  const [, header, value = ''] = subtitle
    ? ['', 'Level', subtitle]
    : (/^(?:[-*•] )?(\p{L}[\p{L} ]{1,24}?) ?::? ?(.*)$/u.exec(text) ?? [])
  const meaning = header && vocabulary.meaningOf(header)
  return header && meaning ? { header, key: headerKey(header), meaning, value } : undefined
}

export function blockLines(reader: Reader, lines: string[], isMarkdown: boolean): BlockLine[] {
  return lines.flatMap((line, index) => {
    if (/^[-=_*\s]*$|^\^[\w-]+$/.test(line)) return []
    const heading = headingIn(line)
    const text = (isMarkdown ? markdownText : plainText)(heading ?? line)
    const label = heading ? undefined : labelIn(reader, text)
    return text ? { number: index + 1, text, afterBlank: !lines[index - 1], isHeading: Boolean(heading), label } : []
  })
}

/** Puts a spell's lines under their labels. Whatever has no label is its text. */
export function fillCells(cells: Map<string, string>, lines: BlockLine[]): void {
  let header = TEXT
  let isProse = true
  for (const { text, label, afterBlank } of lines) {
    if (label && !cells.get(label.header)) {
      cells.set((header = label.header), label.value)
      isProse = label.meaning === 'text'
      continue
    }
    const continuesValue = !afterBlank && (/^\p{Ll}/u.test(text) || !cells.get(header))
    if (!isProse && !continuesValue) [header, isProse] = [TEXT, true]
    const held = cells.get(header) ?? ''
    const gap = afterBlank ? '\n\n' : /^[-*•] /.test(text) ? '\n' : ''
    if (held.length <= LIMITS.text) cells.set(header, held && gap ? held + gap + text : unwrapped(held, text))
  }
}

function labelsFrom(lines: BlockLine[], start: number): string[] {
  const keys: string[] = []
  for (let label = lines[start]?.label; label && !keys.includes(label.key); label = lines[start + keys.length]?.label)
    keys.push(label.key)
  return keys
}

/** A name is a short line before labels, unless it is the wrapped end of the spell above. */
function startsSpell(lines: BlockLine[], index: number, seen: Set<string> | undefined): boolean {
  const line = lines[index]
  if (!line || line.label) return line?.label?.meaning === 'name'
  const labels = lines[index + 1]?.label?.meaning === 'name' ? [] : labelsFrom(lines, index + 1)
  if (labels.length === 0 || line.text.length > LIMITS.name) return false
  const standsApart = line.isHeading || (line.afterBlank && !/[.,]$/.test(line.text))
  return !seen || standsApart || labels.some((key) => seen.has(key))
}

/** Spells laid out as a name over `Range:`, `Duration:` and `Effect:` lines, under headings that give their level. */
export function readStatBlocks(reader: Reader, lines: BlockLine[]): void {
  const blocks: (FoundSpell & { body: BlockLine[]; seen: Set<string> })[] = []
  let open: (typeof blocks)[number] | undefined
  let rank: number | undefined
  for (const [index, line] of lines.entries()) {
    const where = reader.at(`line ${line.number}`)
    const heading = line.label ? undefined : reader.vocabulary.headingRank(line.text)
    if (heading !== undefined) [rank, open] = [heading, undefined]
    else if (startsSpell(lines, index, open?.seen)) {
      const cells = new Map([['Name', line.label?.value ?? line.text]])
      if (rank !== undefined) cells.set(HEADING, String(rank))
      checkRows(blocks.push((open = { where, cells, body: [], seen: new Set() })))
    } else if (line.isHeading) open = undefined
    else if (open) {
      open.body.push(line)
      if (line.label) open.seen.add(line.label.key)
    } else if (line.label && blocks.length > 0 && !lines[index - 1]?.label)
      skip(reader, where, 'No spell’s name stands above it.')
  }
  for (const { where, cells, body, seen } of blocks) {
    // One label alone, such as `Notes:`, may be any prose.
    if (seen.size < 2 && blocks.length < 2) continue
    fillCells(cells, body)
    reader.found.spells.push({ where, cells })
  }
}
