import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  formatDuration,
  formatSeconds,
  parseDuration,
  parseSpan,
  spanSeconds,
} from '../../../electron/rules/notation/duration'
import {
  doubled,
  evaluate,
  formatFormula,
  highest,
  parseFormula,
  parseQuantity,
} from '../../../electron/rules/notation/formula'

const SEEDED = { seed: 11, numRuns: 500 }

const small = (min, max) => fc.integer({ min, max })
const factors = fc.oneof(
  small(1, 20),
  fc.constantFrom('succ', 'level'),
  fc.record({ count: small(1, 6), sides: small(2, 20) }),
)
const terms = (sign) => fc.record({ sign, factors: fc.array(factors, { minLength: 1, maxLength: 2 }) })
const formulas = (sign) => fc.array(terms(sign), { minLength: 1, maxLength: 3 })
const anyFormula = formulas(fc.constantFrom(1, -1))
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
    fc.property(anyFormula, (formula) => void expect(parseFormula(formatFormula(formula)).value).toEqual(formula)),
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
  const durations = fc.tuple(
    fc.record({ amount: formulas(fc.constant(1)), unit: fc.constantFrom('seconds', 'rounds', 'minutes') }),
  )
  fc.assert(
    fc.property(durations, (duration) => void expect(parseDuration(formatDuration(duration)).value).toEqual(duration)),
    SEEDED,
  )
})

test('any time that the console shows can be typed back', () => {
  const readBack = (seconds) => void expect(spanSeconds(parseSpan(formatSeconds(seconds)).value, 6)).toBe(seconds)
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
        most(parseQuantity(text)?.formula ?? []),
        ...[span, duration].map(({ value }) => (Array.isArray(value) ? spanSeconds(value, 6) : 0)),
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
  expect(spanSeconds(parseSpan(text).value, 6)).toBe(seconds)
})

test.each([
  ['-5m', /negative/],
  ['0h', /no time/],
  ['1-3 hours', /no time/],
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
