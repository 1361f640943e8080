import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'
import { plural } from '../../../shared/text'
import { allAt, evaluate, formatFormula, highest, type Formula } from './formula'
import { parseFormula, parseQuantity, type FormulaWords } from './parse-formula'

export const MINUTE = 60
export const HOUR = 3_600
export const DAY = 86_400

const UNITS = {
  seconds: { seconds: 1, words: /^(s|secs?|seconds?)$/ },
  rounds: { seconds: null, words: /^(r|rds?|rnds?|rounds?)$/ },
  minutes: { seconds: MINUTE, words: /^(m|mins?|minutes?)$/ },
  turns: { seconds: 10 * MINUTE, words: /^(t|turns?)$/ },
  hours: { seconds: HOUR, words: /^(h|hrs?|hours?)$/ },
  watches: { seconds: 4 * HOUR, words: /^(watch|watches)$/ },
  days: { seconds: DAY, words: /^(d|days?)$/ },
  weeks: { seconds: 7 * DAY, words: /^(w|wks?|weeks?)$/ },
  months: { seconds: 30 * DAY, words: /^months?$/ },
  years: { seconds: 365 * DAY, words: /^(y|yrs?|years?)$/ },
} as const

export type Unit = keyof typeof UNITS
export type TimePart = { amount: Formula; unit: Unit }
export type Duration = 'instant' | 'scene' | 'removed' | TimePart[]

const parseUnit = (word: string): Unit | undefined =>
  (Object.keys(UNITS) as Unit[]).find((unit) => UNITS[unit].words.test(word.toLowerCase()))

export const secondsIn = (unit: Unit, round: number): number => UNITS[unit].seconds ?? round

/** With dice at their highest, and every variable at the value given. */
export const longest = (parts: TimePart[], round: number, variable = 1): number =>
  parts.reduce((sum, { amount, unit }) => {
    return sum + evaluate(amount, allAt(amount, variable), highest) * secondsIn(unit, round)
  }, 0)

function withinTime(text: string, parts: TimePart[]): Result<TimePart[]> {
  if (longest(parts, 1, LIMITS.dice) <= 0) return fail(`“${text}” is no time at all.`)
  return longest(parts, 1) > LIMITS.seconds ? fail(`“${text}” is past the limit of ten years.`) : ok(parts)
}

/** `10m`, `1h30m`, `1.5 hours`, `1/2 hour`, `3r`. `undefined` if it is not written so. */
function fixedTime(text: string, plain: string): Result<TimePart[]> | undefined {
  if (/^[-−–]\s*\d/.test(plain)) return fail(`“${text}” is negative, and time only runs forward. Use undo to go back.`)
  const decimal = plain.replace(/^(1\/2|½)/, '0.5')
  if (!/^(\d{1,12}(\.\d{1,3})?\s*[a-z]+\s*)+$/i.test(decimal)) return undefined
  const parts: TimePart[] = []
  for (const [, digits, word = ''] of decimal.matchAll(/([\d.]+)\s*([a-z]+)/gi)) {
    const [amount, unit] = [Number(digits), parseUnit(word)]
    if (!unit) return undefined
    if (Number.isInteger(amount)) parts.push({ amount, unit })
    else if (unit === 'rounds' || unit === 'seconds') return fail(`“${text}” must be a whole number of ${unit}.`)
    else {
      const seconds = Math.round(amount * secondsIn(unit, 1))
      parts.push(
        seconds % MINUTE ? { amount: seconds, unit: 'seconds' } : { amount: seconds / MINUTE, unit: 'minutes' },
      )
    }
  }
  return withinTime(text, parts)
}

/** `1d6 hours`, `2 rounds per level`. `undefined` if it is not written so. */
function workedTime(text: string, plain: string, words: FormulaWords): Result<TimePart[]> | undefined {
  const quantity = parseQuantity(plain, words)
  const unit = quantity && parseUnit(quantity.unit)
  return quantity && unit && withinTime(text, [{ amount: quantity.formula, unit }])
}

/** A stretch of time. Dice before a spaced unit are dice, so `1d6 hours` is rolled and `1d6h` is a day and six hours. */
export function parseSpan(text: string): Result<TimePart[]> {
  const plain = text.trim().replace(/^\+\s*/, '')
  const span = /\s[a-z]+$/i.test(plain) ? workedTime(text, plain, {}) : undefined
  return span ?? fixedTime(text, plain) ?? fail(`“${text}” is not a length of time such as 3r, 30s, 10m, 2h or 1d.`)
}

/** How long something lasts: a span, a formula of time, `instant`, `scene` or `permanent`. */
export function parseDuration(text: string, words: FormulaWords = {}): Result<Duration> {
  const plain = text.trim().toLowerCase().replace(/\.$/, '')
  if (/^(|instant|instantaneous|none)$/.test(plain)) return ok('instant')
  if (/^((1|a|one|the) )?scene$/.test(plain)) return ok('scene')
  if (/^(permanent|forever|until (removed|ended))$/.test(plain)) return ok('removed')
  const duration = workedTime(text, plain, words) ?? fixedTime(text, plain.replace(/^\+\s*/, ''))
  if (duration) return duration

  const [, amount = '', unit = ''] = /^(.*\S)\s+(\S+)$/.exec(plain) ?? []
  const formula = parseUnit(unit) && parseFormula(amount, words)
  const cause = formula && !formula.ok ? ` ${formula.error}` : ''
  return fail(`“${text}” is not a duration such as 10m, 1d6 hours, scene or permanent.${cause}`)
}

/** Text that `parseDuration` reads back. */
export function formatDuration(duration: Duration): string {
  if (typeof duration === 'string') return duration === 'removed' ? 'permanent' : duration
  return duration
    .map(({ amount, unit }) => {
      const count = formatFormula(amount, 1)
      return `${count} ${count === '1' ? unit.replace(/(?<=ch)es$|s$/, '') : unit}`
    })
    .join(' ')
}

const UNITS_TOLD = [
  { size: DAY, within: Infinity, word: 'day' },
  { size: HOUR, within: DAY, word: 'hour', short: 'h' },
  { size: MINUTE, within: HOUR, word: 'minute', short: 'min' },
  { size: 1, within: MINUTE, word: 'second', short: 's' },
]

const countedUnits = (seconds: number) =>
  UNITS_TOLD.map((unit) => ({ ...unit, count: Math.floor((seconds % unit.within) / unit.size) })).filter(
    ({ count }) => count,
  )

/** `2 h 5 min`, exact to the second. */
export function formatSeconds(seconds: number): string {
  const parts = countedUnits(seconds).map(({ count, word, short }) =>
    short ? `${count} ${short}` : plural(count, word),
  )
  return parts.join(' ') || '0 s'
}

/** For a sentence that may be read aloud: `8 hours 30 minutes`. */
export function spellSeconds(seconds: number): string {
  const parts = countedUnits(seconds).map(({ count, word }) => plural(count, word))
  return parts.join(' ') || '0 seconds'
}

export const twoDigits = (value: number) => String(value).padStart(2, '0')
