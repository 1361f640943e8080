import type { Args, Param, VerbInfo } from '../../shared/commands'
import type { World } from '../rules/engine/play'
import { parseDuration, parseSpan } from '../rules/notation/duration'
import { Scanner } from './scanner'

const MOST_TIME_WORDS = 6

/** A line, part way through being read. */
export interface Parsing {
  world: World
  verb: VerbInfo
  scanner: Scanner
  args: Args
  /** The words that introduce the arguments still to come. */
  keywords: string[]
  /** The next positional param, other than the one being read. */
  following?: Param
}

/** How many words from `ahead` make that param's time, with any “for” before it, or 0. */
export function timeLength(scanner: Scanner, { type, signed }: Param, ahead = 0): number {
  const words = scanner
    .words()
    .slice(ahead, ahead + MOST_TIME_WORDS)
    .map(({ text }) => text)
  for (let length = words.length; length > 0; length--) {
    const text = words.slice(0, length).join(' ').replace(/^for /i, '')
    const unsigned = signed ? text.replace(/^[-−]/, '+') : text
    if ((type === 'span' ? parseSpan(unsigned) : parseDuration(unsigned)).ok) return length
  }
  return 0
}
