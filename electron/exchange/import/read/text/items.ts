import { LIMITS } from '../../../../../shared/limits'
import { isBareName, isTitleCase } from '../../words/names'
import { unwrapped } from '../markup'
import { isBullet, isItem, type TextLine } from './lines'

export interface Item {
  line: TextLine
  text: string
  roll?: string
  bold?: string
  /** The number of its last line, where it has several. */
  end?: number
  /** It is a name and no more. */
  isName?: boolean
}

/** Items that follow one another, with the lines above them that are in no run. */
export interface Run {
  above: TextLine[]
  items: Item[]
  /** That of its names, where they run into their text. */
  style?: string
}

export function extend(item: Item, line: TextLine): void {
  item.end = line.number
  const isUnderName = isBareName(item.text) && isTitleCase(item.text) && /^\p{Lu}/u.test(line.text)
  const startsLine =
    item.text &&
    (line.afterBlank || isUnderName || isBullet(line) || (line.indent > item.line.indent + 1 && isItem(line)))
  if (item.text.length <= LIMITS.text)
    item.text = startsLine ? `${item.text}\n${line.text}` : unwrapped(item.text, line.text)
}
