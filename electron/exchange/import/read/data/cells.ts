import { isSentence, keyAsWords } from '../../words/names'
import { spend, type Reader } from '../findings'
import { checkColumns } from '../limits'
import { anyText } from '../markup'
import type { Properties } from './parse'

const MEASURE =
  /^(?:ft|feet|foot|yards?|m|met(?:er|re)s?|mi|miles?|km|(?:second|round|turn|minute|hour|day|week|month|year|action)s?)$/i
const SHORT_FORMS = new Map([
  ['inst', 'instant'],
  ['perm', 'permanent'],
  ['spec', 'special'],
  ['disp', 'until dispelled'],
])
/** What a program says of how it stores a value, which is no unit. */
const DATA_TYPE = /^(?:string|number|boolean|array|object)$/i
const FOUNDRY_ID = /^Compendium\.[\w.-]+$/
const DEEPEST = 12

/** `{ amount: 30, type: "feet" }` is `30 feet`, and `{ type: "focus", value: 1 }` only `focus`. */
function measured(amount: string, unit: string): string {
  if (MEASURE.test(unit)) return amount && `${amount} ${unit}`
  return /\p{L}/u.test(amount) || !unit ? amount : (SHORT_FORMS.get(unit) ?? unit)
}

/** Any value in words, however it is nested. What has none, such as a map of ids, is empty. */
function wordsFor(reader: Reader, value: unknown, depth = 0): string {
  spend(reader, typeof value === 'string' ? value.length + 1 : 1)
  if (value === null || value === undefined || depth > DEEPEST) return ''
  if (typeof value !== 'object') return String(value).replace(FOUNDRY_ID, '')
  const inner = (part: unknown) => wordsFor(reader, part, depth + 1)
  if (Array.isArray(value)) {
    const parts = value.map(inner).filter(Boolean)
    return parts.join(parts.some((part) => part.length > 60 || /[.:]$/.test(part)) ? '\n\n' : ', ')
  }

  const data = value as Properties
  const paragraphs = data.entries ?? data.items ?? data.entry
  if (paragraphs) return [inner(data.name), inner(paragraphs)].filter(Boolean).join('. ')
  if (Array.isArray(data.rows))
    return [data.caption, data.colLabels, ...data.rows].map(inner).filter(Boolean).join('\n')
  const nested = inner(data.distance ?? data.duration ?? data.parts ?? data.formula)
  if (nested && data.concentration === true) return `Concentration, up to ${nested}`
  if (nested)
    return /^(?:cone|line|radius|sphere|cube)$/.test(inner(data.type)) ? `Self (${nested} ${inner(data.type)})` : nested
  const amount = data.value ?? data.amount ?? data.number
  const entries = Object.entries(data)
  const ends = [data.min ?? data.from ?? data.low, data.max ?? data.to ?? data.high]
  if (entries.length === 2 && ends.every(Number.isInteger)) return ends.join(' to ')
  // A database may wrap a value in its type, as `{ $numberInt: "2" }`.
  const [[type = '', wrapped] = []] = entries
  if (entries.length === 1 && /^\$|^[SN]$/.test(type) && typeof wrapped === 'string') return wrapped
  // `{ name: "wizard", level: 2 }`
  if (entries.length === 2 && typeof data.level === 'number') return entries.map(([, each]) => inner(each)).join(' ')
  // `{ wizard: 2, cleric: 3 }`
  if (
    amount === undefined &&
    entries.every(([key, each]) => /^\p{L}[\p{L} /_-]*$/u.test(key) && typeof each === 'number')
  )
    return entries.map((entry) => entry.join(' ')).join(', ')
  const unit = inner(data.units ?? data.unit ?? data.type).replace(DATA_TYPE, '')
  // `{ per_level: 10, unit: "minute" }`
  const scaled = amount === undefined && MEASURE.test(unit) && entries.find(([, each]) => typeof each === 'number')
  if (scaled) return `${scaled[1]} ${unit} ${keyAsWords(scaled[0]).toLowerCase()}`
  const isText = amount === undefined && typeof data.text === 'string' && !data.name
  const words = isText && !MEASURE.test(unit) ? inner(data.text) : measured(inner(isText ? data.text : amount), unit)
  const flags = Object.keys(data).filter(
    (key) => data[key] === true || (key.length === 1 && /\D/.test(key) && data[key]),
  )
  return (
    words ||
    inner(data.name ?? data.text ?? data.en ?? data.raw) ||
    flags.map((key) => (key.length === 1 ? key.toUpperCase() : key)).join(', ') ||
    // Sentences are never bookkeeping, whatever their keys.
    entries
      .flatMap(([key, each]) =>
        typeof each === 'string' && isSentence(each) ? `${keyAsWords(key)}: ${inner(each)}` : [],
      )
      .join('\n')
  )
}

/** A record's properties as cells. `range` and `range_unit` are one. */
export function cellsOf(reader: Reader, data: Properties, toText = anyText): Map<string, string> {
  const keys = Object.keys(data)
  checkColumns(keys.length)
  const cells = new Map<string, string>()
  for (const key of keys) {
    const words = data[key] === false ? '' : wordsFor(reader, data[key])
    const unit = /^\d+(?:\.0)?$/.test(words) && (data[`${key}_unit`] ?? data[`${key}Unit`])
    if (words) cells.set(key, typeof unit === 'string' ? measured(words, unit) : toText(words))
  }
  return cells
}
