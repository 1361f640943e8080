import type { FoundRecord } from '../../read/findings'
import { shortened } from '../../words/names'
import { parseRanges, type Range } from '../../words/ranges'
import { mostly } from '../../words/shares'

/** Each record's totals, or why it has none. `undefined` for a list with no rolls, whose rows are numbered in order. */
export function rollsOf(
  records: Pick<FoundRecord, 'roll'>[],
  dice: string | undefined,
): (Range[] | string)[] | undefined {
  if (!mostly(records, ({ roll }) => roll)) return undefined
  const sides = Number(/\+1d(\d)$/.exec(dice ?? '')?.[1] ?? 6)
  const zeros = records.filter(({ roll = '' }) => /^00+$/.test(roll))
  // Percentile dice show 100 as `00`, but a table that opens with it and names no dice counts from zero.
  const countsFromZero = !dice && zeros.length === 1 && zeros[0] === records[0]
  let last = 0
  return records.map(({ roll }, index) => {
    if (!roll) return 'It has no roll.'
    const isTen = roll === '0' && last === 9
    const ranges = parseRanges(isTen ? '10' : countsFromZero && index === 0 ? '0' : roll, sides, last + 1)
    last = ranges?.at(-1)?.max ?? last
    return ranges ?? `“${shortened(roll, 40)}” is not a roll such as 7, 3-5 or 12+.`
  })
}
