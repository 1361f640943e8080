import { formatDuration, parseDuration } from '../../../rules/notation/duration'
import { formatFormula } from '../../../rules/notation/formula'
import { parseFormula, parseQuantity, type FormulaWords } from '../../../rules/notation/parse-formula'

/** What the files that GMs have scale their numbers by. A spell that names one its game lacks is refused later. */
export const SCALES: FormulaWords = { level: 'level', succ: 'succ', success: 'succ', successes: 'succ' }

const FACTOR = String.raw`(?:\d*d(?:\d+|%)|\d+|\[succ\w*\]|succ(?:esses)?\b)`

/** A formula amid prose, as the source of a regular expression. */
export const AMOUNT = String.raw`(?<![\w.,/-])${FACTOR}(?:\s*[-+*x×]\s*${FACTOR}){0,5}`

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const SPELT_NUMBER = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')}|an?)\b`, 'g')

export const withDigits = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\bhalf an hour\b/g, '30 minutes')
    .replace(SPELT_NUMBER, (word) => String(word.startsWith('a') ? 1 : NUMBER_WORDS.indexOf(word)))

/** A value for the rules. Unless it is `exact`, the file's words said more, and must be kept. */
export interface Understood<T = string> {
  value: T
  exact: boolean
}

export function strictDuration(text: string): string | undefined {
  const duration = parseDuration(text, SCALES)
  if (!duration.ok) return undefined
  // Formatting would turn `1.5 hours` into seconds.
  return /\d\.\d/.test(text) ? text.trim() : formatDuration(duration.value)
}

const SCALED = /^(\d+) ?([a-z]+)\.? ?(?:\/|per) ?(?:caster )?(level|lvl|succ)\w*\.?$/

function wholeDuration(text: string): string | undefined {
  const [, amount, unit, scale] = SCALED.exec(text) ?? []
  if (!scale) return strictDuration(text)
  return strictDuration(`${scale === 'succ' ? scale : 'level'}${amount === '1' ? '' : `*${amount}`} ${unit}`)
}

function partialDuration(text: string): string | undefined {
  const bare = text.replace(/^(?:up to|for|about) /, '')
  const leading = /^(.*?[\d\]] ?[a-z]+) (?:of|until|unless|after|while)\b/.exec(bare)?.[1]
  if (/^(?:permanent|until (?:dispelled|dismissed|broken))/.test(bare)) return 'permanent'
  return wholeDuration(leading ?? bare) ?? (/\bscene\b/.test(bare) ? 'scene' : undefined)
}

/** Of alternatives such as `Scene / 2 hours`, the one that the clock can count is taken. */
export function readDuration(text: string): Understood | undefined {
  const plain = withDigits(text).replace(/(?<=\d),(?=\d\d?\b)/g, '.')
  const whole = wholeDuration(plain)
  if (whole) return { value: whole, exact: true }
  const parts = plain
    .split(/,(?!\d)|[;()]|\/(?! ?(?:caster|level|lvl|succ|\d+ level))(?<!\d\/)| or /)
    .map((part) => part.trim())
  const durations = parts.filter(Boolean).flatMap((part) => partialDuration(part) ?? [])
  const value = durations.find((duration) => duration.includes(' ')) ?? durations[0]
  return value ? { value, exact: false } : undefined
}

export function readDistance(text: string): string {
  const plain = text.replace(/\.$/, '')
  const quantity = parseQuantity(plain, SCALES)
  if (!quantity || !/^(?:['’′]|[a-z ]*)$/i.test(quantity.unit)) return plain
  return `${formatFormula(quantity.formula)} ${quantity.unit.replace(/^(?:['’′]|feet|foot|ft)$/i, 'ft')}`.trim()
}

export function readDamage(text: string): Understood | undefined {
  const quantity = parseQuantity(text, SCALES)
  if (!quantity) return undefined
  return { value: formatFormula(quantity.formula), exact: quantity.unit === '' }
}

const DEALT = new RegExp(
  String.raw`(${AMOUNT})\s+(?:(?:(?:hit )?points? of |hp (?:of )?|of )?(?:[a-z-]+ )?damage|health levels?)\b`,
  'i',
)
const NOT_DEALT =
  /\b(?:absorb|reduc|prevent|ignor|heal|restor|regain|soak|block|extra|additional)\w*(?: \w+){0,3} \+?$|\+ ?$/i

/** The first damage that some wording deals. */
export function damageIn(text: string): string | undefined {
  const match = /damage|health level/i.test(text) ? DEALT.exec(text) : null
  if (!match?.[1]) return undefined
  if (NOT_DEALT.test(text.slice(Math.max(0, match.index - 50), match.index))) return undefined
  const formula = parseFormula(match[1], SCALES)
  return formula.ok ? formatFormula(formula.value) : undefined
}
