import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  formatDuration,
  formatSeconds,
  parseDuration,
  parseSpan,
  longest,
} from '../../../electron/rules/notation/duration'
import { doubled, evaluate, formatFormula, highest } from '../../../electron/rules/notation/formula'
import { parseFormula, parseQuantity } from '../../../electron/rules/notation/parse-formula'

const SEEDED = { seed: 11, numRuns: 500 }

const small = (min, max) => fc.integer({ min, max })
const WORDS = { succ: 'succ', level: 'level' }
const variables = fc.constantFrom('succ', 'level')
const factors = fc.oneof(
  small(1, 9),
  variables,
  fc.record({ count: fc.oneof(small(1, 6), variables), sides: small(2, 8) }),
)
const joining = (parts, operators) =>
  fc.oneof(parts, fc.record({ operator: fc.constantFrom(...operators), left: parts, right: parts }))
/** Two bare numbers with a dash between them are a range, so a difference starts with a variable. */
const sums = joining(joining(factors, ['*']), ['+'])
const anyFormula = fc.oneof(
  sums,
  fc.record({ operator: fc.constantFrom('-', 'max'), left: variables, right: joining(small(1, 9), ['+']) }),
)
const scraps = [
  '1',
  '0',
  '20',
  '9999999',
  'd',
  'd6',
  '%',
  '+',
  '-',
  '*',
  'x',
  '.',
  ' ',
  'succ',
  '[',
  'h',
  'm',
  'r',
  'days',
  'ft',
]
const noise = fc.oneof(
  fc.string(),
  fc.array(fc.constantFrom(...scraps)).map((parts) => parts.join('')),
)
const most = (formula) => evaluate(formula, { succ: 3, level: 2 }, highest)

test('a formula reads back as it was written', () => {
  fc.assert(
    fc.property(
      anyFormula,
      (formula) => void expect(parseFormula(formatFormula(formula), WORDS).value).toEqual(formula),
    ),
    SEEDED,
  )
})

test('a doubled formula comes to twice as much', () => {
  fc.assert(
    fc.property(anyFormula, (formula) => void expect(most(doubled(formula))).toBe(2 * most(formula))),
    SEEDED,
  )
})

test('a duration of dice reads back as it was written', () => {
  const durations = fc.tuple(fc.record({ amount: sums, unit: fc.constantFrom('seconds', 'rounds', 'minutes') }))
  fc.assert(
    fc.property(
      durations,
      (duration) => void expect(parseDuration(formatDuration(duration), WORDS).value).toEqual(duration),
    ),
    SEEDED,
  )
})

test('any time that the console shows can be typed back', () => {
  const readBack = (seconds) => void expect(longest(parseSpan(formatSeconds(seconds)).value, 6)).toBe(seconds)
  fc.assert(fc.property(small(1, 999 * 86_400), readBack), SEEDED)
})

test('any text is read or refused with a reason, and what is read is a whole number', () => {
  fc.assert(
    fc.property(noise, (text) => {
      const [formula, span, duration] = [parseFormula(text), parseSpan(text), parseDuration(text)]
      for (const result of [formula, span, duration])
        expect(result.ok || result.error.includes(text.trim().replace(/\.$/, ''))).toBe(true)
      const amounts = [
        formula.ok ? most(formula.value) : 0,
        most(parseQuantity(text)?.formula ?? 0),
        ...[span, duration].map(({ value }) => (Array.isArray(value) ? longest(value, 6) : 0)),
      ]
      expect(amounts.every(Number.isSafeInteger)).toBe(true)
    }),
    { ...SEEDED, numRuns: 3000 },
  )
})

test.each([
  ['3r', 18],
  ['1h30m', 5400],
  ['1.5 hours', 5400],
  ['1d6h', 108_000],
  ['2 weeks', 1_209_600],
])('the span %s is %i seconds', (text, seconds) => {
  expect(longest(parseSpan(text).value, 6)).toBe(seconds)
})

test.each([
  ['-5m', /negative/],
  ['0h', /no time/],
  ['1-3 hours', /a range, not dice/],
  ['11 years', /ten years/],
  ['soon', /not a duration/],
])('the duration “%s” is refused', (text, reason) => {
  expect(parseDuration(text).error).toMatch(reason)
})

test.each([
  ['0d6', /at least one die/],
  ['101d6', /limit of 100/],
  ['1d1', /sides/],
  ['2d6+', /not a formula/],
])('the formula “%s” is refused', (text, reason) => {
  expect(parseFormula(text).error).toMatch(reason)
})
