import { groupedBy, shareOf } from '../../words/shares'
import { soundsLikeSpell, speaksOfSpells, titlesRules } from '../../words/titles'
import { headerKey, isSpellTrait } from '../../words/vocabulary'
import { DRESSES, type Head } from './heads'
import { explainsLabel, type Label } from './label-words'
import { isBullet, isItem } from './lines'
import { closes, type Outline } from './outline'

/** An unbroken run of labelled lines. */
interface StatBlock {
  at: number
  keys: string[]
  /** It has a label that only a spell would. */
  isTelling: boolean
  /** The nearest head of each style above it, any of which may be its name. Over that may stand a stacked one. */
  heads: Head[]
}

export interface LabelledSpells {
  /** Each name, with the labels that come first under it. */
  named: Map<Head, string[]>
  /** The style of most names. */
  style?: string
  /** Labels that look like another spell's, but have no name above them. */
  orphans: Head[]
}

const tellsOfSpell = ({ meaning, header, value }: Label) =>
  (isSpellTrait(meaning) ||
    /^(?:duration|damage)$/.test(meaning) ||
    /^(?:school|casting time|components)$/i.test(header)) &&
  !explainsLabel(value)

/** Looks up from a block as far as the one before it. A heading hides whatever it closes. */
function headsAbove({ lines, heads }: Outline, start: number, previous: number): Head[] {
  const found = new Map<string, Head>()
  let depth = Infinity
  for (let at = start; at > previous && lines[at]?.rank === undefined; at--) {
    const head = heads[at]
    if (!head || (head.line.depth || Infinity) > depth || (head.line.depth && head.line.depth === depth)) continue
    if (head.line.depth) depth = head.line.depth
    const isGroup = speaksOfSpells(head.title.replace(/.* [/>»] /, '')) && (head.line.depth < 2 || at < start - 1)
    // An unknown label may stand in one list with the known ones.
    const isLabel =
      head.style.endsWith(':') && head.rest && isBullet(head.line) && head.line.indent === lines[start]?.indent
    const nearest = found.get(head.style)
    if (isGroup || isLabel) continue
    if (!nearest) found.set(head.style, head)
    else if (head.isStacked && nearest.at === at + 1) found.set('stacked', head)
  }
  return [...found.values()]
}

function statBlocksIn(outline: Outline): StatBlock[] {
  const { lines, heads } = outline
  const blocks: StatBlock[] = []
  for (const [at, { labels }] of lines.entries()) {
    if (!labels) continue
    if (!lines[at - 1]?.labels || heads[at]) blocks.push({ at, keys: [], isTelling: false, heads: [] })
    const block = blocks.at(-1)
    if (!block) continue
    for (const { header, meaning, value } of labels)
      if (meaning === 'text' || !explainsLabel(value)) block.keys.push(headerKey(header))
    block.isTelling ||= labels.some(tellsOfSpell)
  }
  // A label such as `Cost:` may be any prose, unless it comes again and again.
  const byKey = groupedBy(blocks, ({ keys }) => keys[0])
  const recurs = ({ keys: [key] }: StatBlock) => key && !/^notes?$/.test(key) && (byKey.get(key)?.length ?? 0) > 1
  const kept = blocks.filter((block) => block.isTelling || recurs(block))
  return kept.map((block, index) => ({ ...block, heads: headsAbove(outline, block.at, kept[index - 1]?.at ?? -1) }))
}

/** Where most blocks have two such lines above them, the upper is the name and the lower a subtitle. */
function withoutSubtitles(blocks: StatBlock[]): StatBlock[] {
  const upperOf = ({ heads }: StatBlock) =>
    heads.find((head) => heads.some(({ at, style }) => at === head.at + 1 && style === head.style))
  const named = blocks.filter(({ heads, isTelling }) => isTelling && heads.length > 0)
  const areStacked = shareOf(named, upperOf) > 0.6
  return blocks.map((block) => {
    const upper = upperOf(block)
    const isSubtitle = (head: Head) => upper && head.at === upper.at + 1
    return { ...block, heads: block.heads.filter((head) => (areStacked ? !isSubtitle(head) : head !== upper)) }
  })
}

/** A style scores for each different name that it would give. In a near tie, the more telling dress wins. */
function scoresOf(blocks: StatBlock[]): Map<string, number> {
  const byStyle = groupedBy(
    blocks.flatMap(({ heads, at }) => heads.filter((head) => head.at >= at - 1 || !titlesRules(head.title))),
    ({ style }) => style,
  )
  const scoreOf = ([first, ...others]: Head[]) => {
    const names = new Set([first, ...others].map((head) => head?.title))
    const rank = DRESSES.length - DRESSES.indexOf(first?.dress ?? 'lead')
    const weight = 1 + rank / 10 + (first?.line.depth ?? 0) / 1_000
    return weight * (names.size + [...names].filter((name = '') => soundsLikeSpell(name)).length / 20)
  }
  return new Map([...byStyle].map(([style, heads]) => [style, scoreOf(heads)]))
}

/** The spell whose text is being read. */
interface Open {
  head: Head
  /** The labels that it has had so far. */
  keys: string[]
  /** Where its first labels start. */
  at: number
}

const LONGEST_STATS = 40

const repeatsOf = ({ keys }: StatBlock, open: Open) => new Set(keys.filter((key) => open.keys.includes(key))).size

/** Labels that come again are another spell's. A plain line may be any scrap, so it needs more of them to be a name. */
function startsAnother({ lines }: Outline, block: StatBlock, head: Head, open: Open, isUsual: boolean): boolean {
  const repeats = repeatsOf(block, open)
  if (!isUsual) return repeats >= Math.min(2, open.keys.length) && !titlesRules(head.title)
  if (head.dress !== 'plain' || isItem(head.line)) return repeats > 0
  const hasText = lines
    .slice(open.at, Math.min(block.at, open.at + LONGEST_STATS))
    .some(({ labels, text }) => !labels && /\p{Ll}[.!?]/u.test(text.slice(8)))
  const isNear = head.at >= block.at - 2
  return repeats > 0 && (hasText || repeats * 2 >= block.keys.length) && (isNear || repeats * 3 >= open.keys.length)
}

const startsFirst = ({ isTelling, keys }: StatBlock, { title }: Head, isUsual: boolean) =>
  isUsual || (isTelling && !titlesRules(title) && (keys.length > 1 || soundsLikeSpell(title)))

const nameless = ({ lines }: Outline, at: number): Head[] =>
  lines.slice(at, at + 1).map((line) => ({ line, at, dress: 'label', style: 'label', title: '', rest: '' }))

function namesAmong(outline: Outline, blocks: StatBlock[], scores: Map<string, number>): LabelledSpells {
  const byScore = (a: string, b: string) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0)
  const [style] = [...scores.keys()].toSorted(byScore)
  const spells: LabelledSpells = { named: new Map(), style, orphans: [] }
  let open: Open | undefined
  let checked = 0
  for (const block of blocks) {
    const { at, keys, isTelling } = block
    for (; checked < at; checked++) if (open && closes(outline, open.head, checked + 1)) open = undefined
    const [head] = block.heads.toSorted((a, b) => byScore(a.style, b.style))
    const isUsual = head?.style === style
    if (head && (open ? startsAnother(outline, block, head, open, isUsual) : startsFirst(block, head, isUsual))) {
      spells.named.set(head, keys)
      open = { head, keys, at }
    } else if (open && repeatsOf(block, open) === 0) open.keys.push(...keys)
    else if (!head && isTelling && keys.length > 1 && (!open || (repeatsOf(block, open) > 1 && !open.head.line.depth)))
      spells.orphans.push(...nameless(outline, at))
  }
  return spells
}

/**
 * Finds the spells that have labels. Each run of labels votes for the heads above it, so the style of the names is
 * learnt from the whole file. `title` is the note's own, which can name a spell only if there is no other.
 */
export function labelledSpells(outline: Outline, title: Head | undefined): LabelledSpells {
  const blocks = withoutSubtitles(statBlocksIn(outline))
  const [first, ...others] = blocks
  const isOnly = first && !others.some(({ keys }) => keys.some((key) => first.keys.includes(key)))
  const isUnderHeading = outline.lines.slice(0, first?.at).some(({ depth, rank }) => depth && rank === undefined)
  if (isOnly && title && !isUnderHeading) first.heads.push(title)
  const spells = namesAmong(outline, blocks, scoresOf(isOnly ? [first] : blocks))
  const [[head, keys = []] = [], second] = spells.named
  // One label under one heading may be any prose.
  const isSure = second ?? (head && (keys.filter((key) => key !== 'notes').length > 1 || soundsLikeSpell(head.title)))
  return isSure ? spells : { named: new Map(), orphans: head ? [] : spells.orphans }
}
