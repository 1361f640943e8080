import { LIMITS } from '../../../shared/limits'
import { fail, ok, type Result } from '../../../shared/result'
import { plural } from '../../../shared/text'
import { evaluate, formatFormula, highest, parseQuantity, type Formula } from './formula'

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

/** Fixed time: `10m`, `1h30m`, `1.5 hours`, `3r`. Here `1d6h` is a day and six hours. */
export function parseSpan(text: string): Result<TimePart[]> {
  const plain = text.trim().replace(/^\+\s*/, '')
  if (/^[-−–]\s*\d/.test(plain)) return fail(`“${text}” is negative, and time only runs forward. Use undo to go back.`)
  const unreadable = fail(`“${text}” is not a length of time such as 3r, 30s, 10m, 2h or 1d.`)
  if (!/^(\d{1,12}(\.\d{1,3})?\s*[a-z]+\s*)+$/i.test(plain)) return unreadable
  const parts: TimePart[] = []
  for (const [, digits, word = ''] of plain.matchAll(/([\d.]+)\s*([a-z]+)/gi)) {
    const unit = parseUnit(word)
    if (!unit) return unreadable
    const amount = Number(digits)
    if (Number.isInteger(amount)) parts.push({ amount: [{ sign: 1, factors: [amount] }], unit })
    else if (unit === 'rounds' || unit === 'seconds') return fail(`“${text}” must be a whole number of ${unit}.`)
    else parts.push({ amount: [{ sign: 1, factors: [Math.round(amount * secondsIn(unit, 1))] }], unit: 'seconds' })
  }
  const seconds = spanSeconds(parts, 1)
  if (seconds === 0) return fail(`“${text}” is no time at all.`)
  return seconds > LIMITS.seconds ? fail(`“${text}” is past the limit of ten years.`) : ok(parts)
}

/** How long something lasts: a span, dice or successes of time, `instant`, `scene` or `permanent`. */
export function parseDuration(text: string): Result<Duration> {
  const plain = text.trim().toLowerCase().replace(/\.$/, '')
  if (/^(|instant|instantaneous|none)$/.test(plain)) return ok('instant')
  if (/^((1|a|one|the) )?scene$/.test(plain)) return ok('scene')
  if (/^(permanent|forever|until (removed|ended))$/.test(plain)) return ok('removed')
  const quantity = parseQuantity(plain)
  const unit = quantity && parseUnit(quantity.unit)
  const fixed =
    quantity?.formula.length === 1 && quantity.formula[0]?.factors.length === 1 && /^\d+\s*[a-z]+$/.test(plain)
  if (!quantity || !unit || fixed) {
    const span = parseSpan(text.trim().replace(/\.$/, ''))
    const misread = !span.ok && span.error.includes('not a length')
    return misread ? fail(`“${text}” is not a duration such as 10m, 1d6 hours, succ days, scene or permanent.`) : span
  }
  const parts = [{ amount: quantity.formula, unit }]
  if (spanSeconds(parts, 1, LIMITS.dice) <= 0) return fail(`“${text}” comes to no time at all.`)
  return spanSeconds(parts, 1) > LIMITS.seconds ? fail(`“${text}” is past the limit of ten years.`) : ok(parts)
}

/** Dice, where there are any, count at their highest. */
export const spanSeconds = (parts: TimePart[], round: number, succ?: number): number =>
  parts.reduce((sum, { amount, unit }) => sum + evaluate(amount, { succ }, highest) * secondsIn(unit, round), 0)

/** Text that `parseDuration` reads back. */
export function formatDuration(duration: Duration): string {
  if (typeof duration === 'string') return duration === 'removed' ? 'permanent' : duration
  return duration
    .map(({ amount, unit }) => {
      const count = formatFormula(amount)
      return `${count} ${count === '1' ? unit.replace(/(?<=ch)es$|s$/, '') : unit}`
    })
    .join(' ')
}

/** `2 h 5 min`, exact to the second. */
export function formatSeconds(seconds: number): string {
  const days = Math.floor(seconds / DAY)
  const hours = Math.floor((seconds % DAY) / HOUR)
  const minutes = Math.floor((seconds % HOUR) / MINUTE)
  const rest = seconds % MINUTE
  const parts = [days && plural(days, 'day'), hours && `${hours} h`, minutes && `${minutes} min`, rest && `${rest} s`]
  return parts.filter(Boolean).join(' ') || '0 s'
}

export const twoDigits = (value: number) => String(value).padStart(2, '0')

/** `Day 3, 14:20`, with seconds when they are not 0. */
export function formatClock(clock: number): string {
  const time = `${twoDigits(Math.floor((clock % DAY) / HOUR))}:${twoDigits(Math.floor((clock % HOUR) / MINUTE))}`
  return `Day ${Math.floor(clock / DAY) + 1}, ${time}${clock % MINUTE ? `:${twoDigits(clock % MINUTE)}` : ''}`
}
