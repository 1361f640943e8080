import type { Odds } from '../../shared/views'

/** The first chance is that of any success, so a finer kind of success is a part of it. */
export const oddsLabel = ({ label, tone }: Odds, place: number): string =>
  place > 0 && (tone === 'good' || tone === 'great') ? `of which ${label}` : label
