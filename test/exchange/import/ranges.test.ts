import fc from 'fast-check'
import { expect, it } from 'vitest'
import { formatRange, parseRanges } from '../../../electron/exchange/import/words/ranges'

const QUICK = { seed: 1, numRuns: 300 }

it.each([
  ['01–30', '1–30'],
  ['99-00', '99–100'],
  ['9-0', '9–10'],
  ['12 or more', '12+'],
  ['3 or less', '1–3'],
  ['13,14', '13–14'],
  ['1, 3', '1 3'],
  ['2-Jan', '1–2'],
  ['06. Okt', '6–10'],
  ['Nov-20', '11–20'],
  ['1/5/2027', '1–5'],
  ['46508', '1–5'],
  ['2027/05/01', '1–5'],
  ['5-2', undefined],
  ['2d6', undefined],
])('reads %s as %s', (text, expected) => {
  expect(
    parseRanges(text)
      ?.map((range) => formatRange(range))
      .join(' '),
  ).toBe(expected)
})

it('reads back any range, however it is joined', () => {
  const dash = fc.constantFrom('-', '–', '—', ' - ', ' to ')
  const property = fc.property(
    fc.integer({ min: -20, max: 999 }),
    fc.option(fc.nat(99)),
    dash,
    (min, width, joiner) => {
      const range = { min, max: width === null ? null : min + width }
      expect(parseRanges(formatRange(range, joiner))).toEqual([range])
    },
  )
  fc.assert(property, QUICK)
})

it('gives only ascending whole numbers, whatever it is given', () => {
  const text = fc.string({ unit: fc.constantFrom(...'00123459-–+;, .<>') })
  const isSound = ({ min, max }) => Number.isInteger(min) && (max === null || max >= min)
  fc.assert(
    fc.property(text, (cell) => (parseRanges(cell) ?? []).every(isSound)),
    QUICK,
  )
})
