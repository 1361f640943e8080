import { groupedBy, mostly } from '../../words/shares'
import { soundsLikeSpell, titlesRules } from '../../words/titles'
import { checkRows } from '../limits'
import { couldBeRecord, familiesOf, isGroup, isHeadings, type Family } from './families'
import type { Head } from './heads'
import type { LabelledLine } from './labels'
import { entriesAt, type Entry, type Outline } from './outline'
import { labelledSpells, type LabelledSpells } from './stat-blocks'
import { unlabelledAmong, unlabelledRuns } from './unlabelled'

export interface ProseEntries {
  /** Spells, or where no label says so, whatever else has a name over each text. */
  entries: Entry[]
  isLabelled: boolean
  /** Those in the style of the records beside them, that were not taken. */
  odd: Entry[]
  /** Headings over prose that read as rules. */
  passedOver: Entry[]
}

/** Those that are in no other's text, in the order written. */
function outermost(entries: Entry[], taken: Entry[] = []): Entry[] {
  const inside = new Set(taken.flatMap(({ head, body }) => [head.line, ...body]))
  return entries
    .toSorted((a, b) => a.head.at - b.head.at)
    .filter(({ head, body }) => !inside.has(head.line) && body.every((line) => inside.add(line)))
}

/** A label or two amid a long run of names are only in their text. */
function headsOf(outline: Outline, labelled: LabelledSpells, beside: Family[], others: Family[]): Head[] {
  const { named, style } = labelled
  const runs = unlabelledRuns(outline, others, style)
  const [likeliest = []] = runs
  const isOutnumbered = likeliest.length > named.size * 2 && likeliest[0]?.head.style !== style
  const isWanted = (run: Entry[]) =>
    run[0]?.head.style === style ||
    (isOutnumbered && (run === likeliest || Boolean(run[0]?.head.line.depth && likeliest[0]?.head.line.depth)))
  const unlabelled = outermost(runs.filter(isWanted).flat())
  const mixed = beside.flatMap((family) => unlabelledAmong(outline, family, labelled))
  const inside = new Set(isOutnumbered ? unlabelled.flatMap(({ body }) => body) : [])
  return [...named.keys(), ...[...mixed, ...unlabelled].map(({ head }) => head)]
    .filter(({ line }) => !inside.has(line))
    .toSorted((a, b) => a.at - b.at)
}

/** A few under a heading such as `Casting Rules` or `Feats` are that, however much they look like the spells. */
function withoutRules({ parents }: Outline, heads: Head[]): Head[] {
  const areRules = ([parent, own]: [LabelledLine | undefined, Head[]]) =>
    titlesRules(parent?.text ?? '') &&
    own.length * 2 < heads.length &&
    !mostly(own, ({ title }) => soundsLikeSpell(title))
  return [...groupedBy(heads, ({ at }) => parents[at])]
    .flatMap((section) => (areRules(section) ? [] : section[1]))
    .toSorted((a, b) => a.at - b.at)
}

/** Finds the records that are laid out as a name over its text. */
export function entriesIn(outline: Outline, title: Head | undefined): ProseEntries {
  const labelled = labelledSpells(outline, title)
  const { named, style, orphans } = labelled
  checkRows(named.size)
  const families = familiesOf(outline, style)
  const hasNamed = ({ entries }: Family) => entries.some(({ head }) => named.has(head))
  const beside = families.filter((family) => hasNamed(family) && (family.style === style || isHeadings(family)))
  const others = families.filter((family) => !hasNamed(family))
  const heads = withoutRules(outline, headsOf(outline, labelled, beside, others))
  // Labels with no name above them are a record too, which the GM can name or join to another.
  const nameless = heads.length > 0 ? orphans : []
  const entries = entriesAt(
    outline,
    [...heads, ...nameless].toSorted((a, b) => a.at - b.at),
  )
  const isTaken = new Set(heads)
  const isLeft = (entry: Entry) => !isTaken.has(entry.head) && couldBeRecord(entry) && !isGroup(outline, entry)
  const hasRecords = (family: Family) => family.entries.some(({ head }) => isTaken.has(head))
  function leftIn(some: Family[]) {
    const left = some.flatMap((family) => family.entries).filter(isLeft)
    return left.length > 0 ? outermost(left, entries) : []
  }
  return {
    entries,
    isLabelled: named.size > 0,
    odd: leftIn([...beside, ...others.filter(hasRecords)]),
    passedOver: leftIn(others.filter((family) => isHeadings(family) && !hasRecords(family))),
  }
}
