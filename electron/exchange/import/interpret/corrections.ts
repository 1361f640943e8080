import type { Correction } from '../../../../shared/ipc/import'

/** What the GM has typed for a record, by field. */
export type Words = Record<string, string>

export interface Correctable {
  key: string
  isCorrected?: boolean
}

/** How one kind of record takes each correction. */
export interface Corrector<T> {
  retyped(record: T, words: Words): T
  /** The record that some wording makes, once it is cut from another's text. */
  cutFrom(record: T, wording: string): T
  joined(above: T, record: T): T
}

/** A record is known by its list's id and its place there. */
export const recordKey = (list: string, index: number): string => `${list}:${index}`

const listIn = ({ key }: Correctable) => key.split(':')[0]

/** Records as the GM has left them. A correction to one that is not among them does nothing. */
export function corrected<T extends Correctable>(found: T[], corrections: Correction[], corrector: Corrector<T>): T[] {
  const records = [...found]
  const marked = (record: T): T => ({ ...record, isCorrected: true })
  for (const [step, correction] of corrections.entries()) {
    const at = records.findIndex(({ key }) => key === correction.key)
    const [above, record] = [records[at - 1], records[at]]
    if (!record) continue
    if (correction.kind === 'retype') records[at] = marked(corrector.retyped(record, correction.words))
    else if (correction.kind === 'split') {
      const kept = corrector.retyped(record, { text: correction.kept })
      const cut = { ...corrector.cutFrom(record, correction.cut.trim()), key: `${record.key}+${step}` }
      records.splice(at, 1, marked(kept), marked(cut))
    } else if (above && listIn(above) === listIn(record))
      records.splice(at - 1, 2, marked(corrector.joined(above, record)))
  }
  return records
}
