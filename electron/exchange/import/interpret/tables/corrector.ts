import { LIMITS } from '../../../../../shared/limits'
import type { FoundRecord } from '../../read/findings'
import { firstWords, nameAndText, shortened } from '../../words/names'
import { formatRange, parseRanges, splitRoll } from '../../words/ranges'
import type { Correctable, Corrector, Words } from '../corrections'
import type { RowContent } from './rows'

export interface RowRecord extends Omit<FoundRecord, 'cells'>, Correctable {
  /** Missing where it has no wording. */
  content?: RowContent
}

/** A row that is named by its first words goes on being named by them. */
function retyped(record: RowRecord, words: Words): RowRecord {
  const { name: oldName = '', text: oldText = '' } = record.content ?? {}
  const text = (words.text ?? oldText).trim()
  const given = words.name?.trim() ?? (oldName === firstWords(oldText) ? '' : oldName)
  const name = shortened(given || firstWords(text), LIMITS.name)
  return {
    ...record,
    roll: words.roll?.trim() ?? record.roll,
    content: name ? { ...record.content, name, text } : undefined,
  }
}

/** Among rows that have rolls, it may open with its own. */
function cutFrom({ key, where, roll: rollAbove }: RowRecord, wording: string): RowRecord {
  const { roll, rest } = rollAbove ? splitRoll(wording) : { rest: wording }
  return { key, where, roll, content: rest ? nameAndText(rest) : undefined }
}

/** A roll that follows on from the one above widens it. Any other was only a number in the words. */
function joined(above: RowRecord, { roll = '', content }: RowRecord): RowRecord {
  const { name = '', text = '' } = content ?? {}
  const ownName = name !== firstWords(text) && !text.includes(name) && (text ? `${name}:` : name)
  const [last, next] = [parseRanges(above.roll ?? '')?.at(-1), parseRanges(roll)?.[0]]
  const follows = next !== undefined && last?.max === next.min - 1
  const words = [above.content?.text, !follows && roll, ownName, text].filter(Boolean).join(' ')
  const rolls = parseRanges(`${above.roll}, ${roll}`)?.map((range) => formatRange(range))
  return retyped(above, { text: words, ...(follows && rolls && { roll: rolls.join(', ') }) })
}

export const ROW_CORRECTOR: Corrector<RowRecord> = { retyped, cutFrom, joined }
