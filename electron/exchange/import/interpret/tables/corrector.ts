import { LIMITS } from '../../../../../shared/limits'
import type { FoundRecord } from '../../read/findings'
import { firstWords, nameAndText, shortened } from '../../words/names'

import { splitRoll } from '../../words/ranges'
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

/** What was taken for its roll or its name was only more words. */
function joined(above: RowRecord, { roll, content }: RowRecord): RowRecord {
  const { name = '', text = '' } = content ?? {}
  const ownName = name !== firstWords(text) && !text.includes(name) && (text ? `${name}:` : name)
  return retyped(above, { text: [above.content?.text, roll, ownName, text].filter(Boolean).join(' ') })
}

export const ROW_CORRECTOR: Corrector<RowRecord> = { retyped, cutFrom, joined }
