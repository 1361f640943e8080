import { LIMITS } from '../../../../../shared/limits'
import { withoutDice } from '../../words/dice'
import { formatRange } from '../../words/ranges'
import { isGenericHeader } from '../../words/vocabulary'
import { keepUnread, type Reader } from '../findings'
import { isHeading, type LabelledLine } from './labels'

/** A heading over nothing may be a spell that has no text yet. */
const isEmptySection = ({ depth, rank }: LabelledLine, below: LabelledLine | undefined) =>
  rank === undefined && (!below || (below.depth > 0 && below.depth <= depth))

/** Keeps each stretch of lines that went into no record and no list, so that nothing is lost without a word. */
export function readLeftovers(reader: Reader, lines: LabelledLine[], isRead: (line: LabelledLine) => boolean): void {
  const names = new Set(reader.found.lists.map(({ name }) => name))
  const onlyTitles = ({ text }: LabelledLine) =>
    names.has(withoutDice(text)) || isGenericHeader(withoutDice(text)) || text.startsWith('^')
  const stretches: { min: number; max: number; text: string }[] = []
  let isOpen = false
  for (const [at, line] of lines.entries()) {
    const [last, above] = [stretches.at(-1), lines[at - 1]]
    if (isRead(line) || onlyTitles(line) || (isHeading(line) && !isEmptySection(line, lines[at + 1]))) isOpen = false
    else if (isOpen && last && !line.depth) {
      last.max = line.number
      if (last.text.length <= LIMITS.text) last.text += (line.afterBlank ? '\n\n' : '\n') + line.text
    } else {
      const heading = !line.depth && above?.depth ? `${above.text}\n` : ''
      stretches.push({ min: line.number, max: line.number, text: heading + line.text })
      isOpen = !line.depth
    }
  }
  for (const stretch of stretches) {
    const where = reader.at(`${stretch.min < stretch.max ? 'lines' : 'line'} ${formatRange(stretch)}`)
    keepUnread(reader, where, stretch.text)
  }
}
