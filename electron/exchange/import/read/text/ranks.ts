import { beforeBracket, isTitleCase, splitLead } from '../../words/names'
import { speaksOfSpells } from '../../words/titles'
import { SCHOOL_LINE, namesSchool, type Vocabulary } from '../../words/vocabulary'
import { couldBeName, type LabelledLine } from './labels'
import { boldIn, isItem, withoutMarker } from './lines'
import { asSubtitle } from './subtitles'

export type Ranks = Map<LabelledLine, number | undefined>

/** A few words, and not a sentence or a table's row that happens to speak of a level. */
function isCaption({ text, depth }: LabelledLine): boolean {
  // `Moth Lantern (Level 2)` is a name.
  if (/^[^\d(]+\(/.test(text) && !SCHOOL_LINE.test(text) && !/^[^(]*(?:level|cantrip|spells)/i.test(text)) return false
  if (!depth && /^(?:\S+ ){6,}\S+[.!?]$/.test(text)) return false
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
  const opensWithRank = /^(?:\S+[ -])?\d|^\S+[ -](?:level|tier|circle)\b(?! ?\d)/i.test(line.text)
  if (opensWithRank && /^\S+[ -]\S+ \S+$/.test(line.text) && !line.text.includes('(')) return true
  const next = opensWithRank
    ? lines.slice(index + 1, index + 6).find((each) => each.depth || each.cells || isItem(each))
    : below
  return Boolean(next && (next.depth > line.depth || (opensWithRank && !next.depth && !next.labels)))
}

const opensRecord = (line: LabelledLine | undefined) =>
  line !== undefined &&
  !line.labels &&
  !SCHOOL_LINE.test(line.text) &&
  (couldBeName(line)
    ? isItem(line) || isTitleCase(beforeBracket(line.text))
    : Boolean(splitLead(withoutMarker(line.text), boldIn(line))))

/** A heading that is only a small number, or a line that is only an ordinal, over a list. */
function isBareLevel({ text, depth }: LabelledLine, below: LabelledLine | undefined): boolean {
  if (!below || !(depth ? /^\d(?:st|nd|rd|th)?:?$/ : /^\d(?:st|nd|rd|th):?$/).test(text)) return false
  return Boolean(isItem(below) || below.cells || below.depth > depth || (/\D/.test(text) && opensRecord(below)))
}

/** It stands where a subtitle would: under a name, or as a school over labels. `Ember (level 2)` is a name itself. */
function isUnderName(lines: LabelledLine[], index: number, isRanked: boolean): boolean {
  const [line, above, below] = [lines[index], lines[index - 1], lines[index + 1]]
  if (!line || line.depth || speaksOfSpells(line.text)) return false
  if (above && isItem(above) && isItem(line) && above.indent === line.indent) return false
  const text = withoutMarker(line.text)
  const isNamed = /^[^\d(]+(?:\(| [-–—] |: )/.test(text) && !SCHOOL_LINE.test(text)
  if (couldBeName(above, lines[index - 2]) && !speaksOfSpells(above?.text ?? '')) return isRanked || !isNamed
  return isRanked && !isNamed && namesSchool(text) && below?.labels !== undefined
}

/** A line such as `Level 2` is a subtitle under a name, and a heading over one. */
export function markRanks(vocabulary: Vocabulary, lines: LabelledLine[]): void {
  for (const [index, line] of lines.entries()) {
    if (line.labels || line.cells || line.rank !== undefined || line.text.length > 120) continue
    const [above, below] = [lines[index - 1], lines[index + 1]]
    const text = withoutMarker(line.text)
    const headsLabels = line.depth > 0 && below?.labels && !/\d|s\W*$/i.test(text)
    const rank = isCaption(line) && !headsLabels ? vocabulary.rankAmid(text.replace(/\.$/, '')) : undefined
    const isOnlyRank =
      rank !== undefined && (vocabulary.rankIn(beforeBracket(text)) !== undefined || speaksOfSpells(text))
    const opensGroup = rank !== undefined && line.afterBlank && /^\S+ \d+ (?:and|or|to) /.test(text)
    const isOverName = (isOnlyRank || opensGroup) && (text.endsWith(':') || opensRecord(below))
    if (isBareLevel(line, below)) line.rank = parseInt(text)
    else if (!isOverName && isUnderName(lines, index, rank !== undefined))
      line.labels = asSubtitle(vocabulary, text, Boolean(below?.labels ?? above?.depth))
    else if (rank !== undefined && (isOnlyRank || isOverName || headsOthers(lines, index))) line.rank = rank
  }
}

/** The level that each line is under. A heading's holds until the next that is as high, and a plain line's until any. */
export function ranksOf(lines: LabelledLine[]): Ranks {
  let giver: LabelledLine | undefined
  const ranks: Ranks = new Map()
  const ends = ({ depth, text }: LabelledLine, above: LabelledLine) =>
    depth < above.depth || (speaksOfSpells(text) && (depth === above.depth || !above.depth))
  for (const line of lines) {
    if (line.rank !== undefined) giver = line
    else if (line.depth && giver && ends(line, giver)) giver = undefined
    if (giver) ranks.set(line, giver.rank)
  }
  return ranks
}
