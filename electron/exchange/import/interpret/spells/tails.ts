import { HEADING, type FoundRecord } from '../../read/findings'
import { mostly } from '../../words/shares'
import { statsIn, type Stats } from '../../words/stats'
import type { Vocabulary } from '../../words/vocabulary'

export interface PartedName {
  name: string
  stats: Stats
  /** Whatever else its tail said. */
  remark: string
}

/** A name's tail: `(Level 2)`, `- 1st-level evocation`, `[3]`, `Level 1 Ongoing`, `Cantrip`. */
const TAILED =
  /^(.{2,120}?)(?: ([([].*)|(?: [-–—|]|[,:]) (.*)| ((?:level|lvl?\.?|tier|rank|spell|focus) ?\d\d?\b.*|\d\w\w[ -]level.*)| ((?:\w+(?:tion|ment|mancy|sion) )?(?:cantrip|rote)\b.*))$/is

/** Or its level leads it: `Level 2: Ember`. */
const LED =
  /^((?:level|lvl?\.?|tier|rank|circle) ?\d\d?|\d\w\w(?:[ -](?:level|circle))?|cantrip)(?::| [-–—|]) (.{2,120})$/i

/** Action marks, pictures and footnote stars. */
const ORNAMENT = String.raw`(?:[\p{So}\p{Sm}*†‡ ]|\u200d|\ufe0f)`
const ORNAMENTS = new RegExp(String.raw`^:\w+: |^${ORNAMENT}+|(?<!${ORNAMENT})${ORNAMENT}+$`, 'gu')

/** One `Ember (2)` is a second Ember. Where most names end in a number, it is no part of them. */
export const endInNumbers = (names: string[]): boolean =>
  names.length > 1 && mostly(names, (name) => /(?: \(| [-–—] |, )[^\d]{0,40}\d/.test(name))

export function partedName(
  vocabulary: Vocabulary,
  whole: string,
  record: FoundRecord,
  areNumbered: boolean,
): PartedName {
  const heading = record.cells.get(HEADING)
  const [, lead, led] = LED.exec(whole) ?? []
  if (lead && led) return { name: led, stats: { rank: lead }, remark: '' }
  // In `Power Word: Daze (7)`, the colon is the name's own.
  const [, bare = whole, bracketed, parted, ranked, lowest] =
    /^(\D{2,120}) ([([][^([]*\d[^([]*)$/.exec(whole) ?? TAILED.exec(whole) ?? []
  const tail = bracketed ?? parted ?? ranked ?? (heading && heading !== '0' ? undefined : lowest) ?? ''
  const digit = (areNumbered && !heading ? /^[([](\d)[)\]]$/ : /^\[(\d)\]$/).exec(tail)?.[1]
  const stats = digit ? { rank: digit } : statsIn(vocabulary, tail, areNumbered)
  const isParted = stats.rank !== undefined || Object.keys(stats).length > 1 || (areNumbered && /\d/.test(tail))
  const plain = (name: string) => (record.isProse && name.replace(ORNAMENTS, '')) || name
  if (!isParted) return { name: plain(whole), stats: {}, remark: '' }
  const saysMore = !digit && (vocabulary.rankIn(tail) === undefined || !/\p{L}/u.test(tail))
  return { name: plain(bare), stats, remark: saysMore ? tail.replace(/^\((\D[^()]*)\)$/, '$1') : '' }
}
