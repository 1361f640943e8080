import type { DeclaredOutcome } from '../../../shared/declaration'
import { OneOf, Whole } from './blanks'

type Range = Pick<DeclaredOutcome, 'by' | 'from' | 'to'>

const MEASURES = {
  beats: 'the roll beats its target by',
  misses: 'the roll misses its target by',
  natural: 'the dice alone show',
}
type Measure = keyof typeof MEASURES

const FRESH: Record<Measure, Range> = {
  beats: { by: 'margin', from: 0, to: null },
  misses: { by: 'margin', from: null, to: -1 },
  natural: { by: 'natural', from: 1, to: 1 },
}

/** A miss is kept as a margin below 0, but nobody says “beats it by −2”. */
function measureOf({ by, to }: Range): Measure {
  if (by === 'natural') return 'natural'
  return to !== null && to < 0 ? 'misses' : 'beats'
}

const negated = (bound: number | null) => (bound === null ? null : -bound)

/** The rolls that lead to an outcome. */
export function OutcomeRange({ range, edit }: { range: Range; edit(changes: Partial<Range>): void }) {
  const { from, to } = range
  const measure = measureOf(range)
  return (
    <span className="clause">
      when <OneOf label="When" words={MEASURES} value={measure} onChange={(next) => edit(FRESH[next])} />{' '}
      {measure === 'misses' ? (
        <>
          <Whole label="From" min={1} value={negated(to)} onChange={(least) => edit({ to: negated(least) })} /> to{' '}
          <Whole
            label="To"
            open="any"
            min={1}
            value={negated(from)}
            onChange={(most) => edit({ from: negated(most) })}
          />
        </>
      ) : (
        <>
          <Whole label="From" open="any" value={from} onChange={(least) => edit({ from: least })} /> to{' '}
          <Whole label="To" open="any" min={0} value={to} onChange={(most) => edit({ to: most })} />
        </>
      )}
      :
    </span>
  )
}
