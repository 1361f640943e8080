import type { Field, Option, Value } from '../../../../../shared/fields'
import { fold } from '../../../../../shared/text'
import type { Understood } from '../../words/amounts'
import type { Vocabulary } from '../../words/vocabulary'

/** What people put in a cell that has nothing to say. */
export const isBlank = (text: string): boolean => /^(?:[-–—?]*|n\/?a|null|#n\/a)$/i.test(text)

const wordsOf = (text: string) => fold(text).match(/[\p{L}\d]+/gu) ?? []

/** `Willpower (special)` and `Dexterity` each fit one option, though not exactly. */
export function readChoice(options: Option[], text: string): Understood | undefined {
  const words = wordsOf(text)
  const exact = options.find(({ id, label }) => [id, label].some((name) => wordsOf(name).join() === words.join()))
  if (exact) return { value: exact.id, exact: true }
  const shareStart = (a: string, b: string) => Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a))
  const near = options.filter(({ label }) => wordsOf(label).some((own) => words.some((word) => shareStart(own, word))))
  return near.length === 1 && near[0] ? { value: near[0].id, exact: false } : undefined
}

export const readList = (text: string): string[] =>
  text
    .split(/[;\n]|,(?!\d{3})| (?=#)/)
    .map((item) => item.trim().replace(/^#/, ''))
    .filter(Boolean)

/** Of `Cleric 2, Wizard 3` the first is taken. */
function readRank(text: string, { rankIn, rankAmid }: Vocabulary): Understood<number> | undefined {
  const exact = rankIn(text)
  const near = rankAmid(text) ?? /^\D{0,60}(\d\d?)(?![\d.]|,\d)/.exec(text)?.[1]
  if (exact !== undefined) return { value: exact, exact: true }
  return near === undefined ? undefined : { value: Number(near), exact: false }
}

export function readValue(field: Field, text: string, vocabulary: Vocabulary): Understood<Value> | undefined {
  switch (field.type) {
    case 'number':
      return readRank(text, vocabulary)
    case 'choice':
      return readChoice(field.options, text)
    case 'toggle':
      return { value: /^(?:y|yes|true|x|1|✓)$/i.test(text), exact: true }
    case 'list':
      return { value: readList(text), exact: true }
    case 'text':
      return { value: text, exact: true }
  }
}
