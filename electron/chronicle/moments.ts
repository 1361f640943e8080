import type { Entry, EventOf } from '../../shared/log'
import { listOf, percent, plural } from '../../shared/text'
import { formatDay, formatTime } from '../rules/notation/calendar'
import { HOUR } from '../rules/notation/duration'
import { fallsIn, isFate, isRevival, wordFall } from '../views/fates'
import type { Reader } from './edition'
import { clipped, listNames, sentence } from './prose'
import { renamesIn, roundsOf, type Scene } from './scenes'
import { linesOf } from './story'

/** What a recap can tell of, from what it would least like to leave out. */
export const RANKS = [
  'starred',
  'fate',
  'fight',
  'rename',
  'note',
  'mishap',
  'fall',
  'standing',
  'odds',
  'critical',
  'change',
  'spells',
] as const

/** A sentence or two of a recap. */
export interface Moment {
  rank: (typeof RANKS)[number]
  text: string
}

type Fall = EventOf<'change'>

/** A longer text of a mishap is left for the log to give. */
const LONGEST_QUOTE = 140

const worked = ({ outcome }: Entry) => outcome?.tone === 'good' || outcome?.tone === 'great'
const isCritical = ({ outcome }: Entry) => outcome?.tone === 'great' || outcome?.tone === 'dire'

/** Anything likelier than this is not worth a remark. */
const UNLIKELY = 1 / 3

/** The chance that a cast would go as well, or as badly, as it did. */
function likelihoodOf(entry: Entry): number {
  const { chance, criticalChance, outcome, forced } = entry
  if (chance === undefined || !outcome || forced) return 1
  return criticalChance || (worked(entry) ? chance : 1 - chance) || 1
}

export function unlikeliest(entries: Entry[]): Entry | undefined {
  let found: Entry | undefined
  for (const entry of entries)
    if (entry.billing !== 'dropped' && likelihoodOf(entry) < (found ? likelihoodOf(found) : UNLIKELY)) found = entry
  return found
}

function wordVerdict(entry: Entry): string {
  const label = entry.outcome?.label.toLowerCase()
  if (!label) return ''
  if (isCritical(entry)) return `: ${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label}`
  if (entry.kind !== 'cast') return `: ${label}`
  return entry.forced ? ', and forces it to work' : worked(entry) ? ', and it works' : ', and it fails'
}

function wordMishap({ name, text, who }: EventOf<'mishap'>, entry: Entry, isFirst: boolean): string {
  const quote = text && text !== name && text.length <= LONGEST_QUOTE ? `: “${sentence(text)}”` : '.'
  if (!who) return `It turns up ${name}${quote}`
  if (who !== entry.who) return `${who} suffers ${name}${quote}`
  if (!isFirst) return `Then comes ${name}${quote}`
  return `${worked(entry) ? 'But it' : 'It'} brings on ${name}${quote}`
}

function rankOf(entry: Entry, isUnlikeliest: boolean): Moment['rank'] | undefined {
  if (entry.kind === 'note') return 'note'
  if (entry.events.some(isRevival)) return 'fate'
  if (entry.events.some((event) => event.type === 'mishap' && event.who)) return 'mishap'
  if (isUnlikeliest) return 'odds'
  if (isCritical(entry)) return 'critical'
  const isLongRest = entry.kind === 'time' && entry.beat !== 'wait' && (entry.until ?? 0) - entry.at >= HOUR
  return isLongRest || (entry.kind === 'party' && !entry.secret) ? 'change' : undefined
}

/** `isToldLater` picks out the falls that need no sentence here. */
function momentsOfEntry(entry: Entry, reader: Reader, isUnlikeliest: boolean, isToldLater: (fall: Fall) => boolean) {
  const starred = entry.billing === 'starred'
  const rank = starred ? 'starred' : rankOf(entry, isUnlikeliest)
  const falls = fallsIn(entry.events).filter((fall) => isFate(fall) || !isToldLater(fall))
  const moments = falls.map((fall): Moment => ({ rank: isFate(fall) ? 'fate' : 'fall', text: `${wordFall(fall)}.` }))
  for (const { from, to } of renamesIn(entry)) moments.push({ rank: 'rename', text: `${from} is now called ${to}.` })
  if (!rank) return moments
  if (entry.kind === 'note') return [{ rank, text: sentence(entry.title) }]
  const lines = linesOf([entry], reader)
  const [line] = lines
  const mishaps = entry.events.filter((event) => event.type === 'mishap')
  const sentences = [
    line?.text && sentence(line.text + wordVerdict(entry)),
    isUnlikeliest && `At ${percent(likelihoodOf(entry))}, that is the session’s unlikeliest roll.`,
    // The GM has asked for the whole of it.
    starred && line?.upshot,
    ...mishaps.map((mishap, index) => wordMishap(mishap, entry, index === 0)),
    ...lines.slice(1).map(({ text }) => starred && sentence(text)),
  ]
  const text = sentences.filter(Boolean).join(' ')
  return [...(text ? [{ rank, text }] : []), ...(starred ? [] : moments)]
}

/** Spells that simply worked, one after another, share a sentence. */
function wordSpells(casts: Entry[]): Moment[] {
  const byCaster = new Map<string, Entry[]>()
  for (const cast of casts) if (!byCaster.get(cast.who ?? '')?.push(cast)) byCaster.set(cast.who ?? '', [cast])
  const clauses = [...byCaster].map(([who, own]) =>
    own.length > 1 ? `${who} casts ${listOf([...new Set(own.map(({ spell = '' }) => spell))])}` : (own[0]?.title ?? ''),
  )
  const last = clauses.pop()
  return last
    ? [{ rank: 'spells', text: `${[...clauses, clauses.length > 0 ? `and ${last}` : last].join(', ')}.` }]
    : []
}

/** What is said of a fight before and after all that happens in it. */
function frameOf(scene: Scene, entries: Entry[], { vital }: Reader): [Moment[], Moment[]] {
  const [first] = scene.runs[0] ?? []
  if (scene.kind !== 'fight' || (first?.beat === 'fightStart' && first.billing === 'dropped')) return [[], []]
  const events = entries.flatMap((entry) => entry.events)
  const foes = events.flatMap((event) =>
    event.type === 'change' && !event.befalls && event.who && vital.has(event.ref?.[1] ?? '') ? [event.who] : [],
  )
  const fallen = fallsIn(events).flatMap(({ who, befalls }) => (who && !befalls ? [who] : []))
  const against = foes.length > 0 ? ` with ${clipped(listNames(foes), 120)}` : ''
  const opening = first?.beat === 'fightStart' ? `A fight breaks out${against}.` : `The fight${against} goes on.`
  const toll = fallen.length > 0 && `${clipped(listNames(fallen), 120)} ${fallen.length > 1 ? 'have' : 'has'} fallen`
  const rounds = plural(roundsOf(scene), 'round')
  const isOver = scene.runs.at(-1)?.[0].beat === 'fightEnd'
  const closing = toll ? `After ${rounds}, ${toll}.` : isOver ? `It is over in ${rounds}.` : `It runs to ${rounds}.`
  return [[{ rank: 'fight', text: opening }], [{ rank: 'fight', text: closing }]]
}

/** The GM's edition says which of its sentences the players do not know. */
const asSecret = ({ rank, text }: Moment): Moment => ({ rank, text: `(Secret: ${text})` })

/** All that a recap might tell of one scene, in order. */
export function momentsOf(scene: Scene, reader: Reader, oddest: Entry | undefined): Moment[] {
  const isWanted = ({ billing }: Entry) =>
    scene.kind === 'preparation' ? billing === 'starred' : billing !== 'dropped'
  const entries = scene.runs.flat().filter(isWanted)
  const [moments, closing] = frameOf(scene, entries, reader)
  const gone = new Set(entries.flatMap(({ events }) => events.filter(isFate).map(({ whoId }) => whoId)))
  // Foes are counted at the end of a fight, and a death says all that the fall before it would.
  const isToldLater = ({ befalls, whoId }: Fall) => gone.has(whoId) || (!befalls && scene.kind === 'fight')
  const casts: Entry[] = []
  for (const entry of entries) {
    const own = momentsOfEntry(entry, reader, entry === oddest, isToldLater)
    const isPlain = !entry.billing && !entry.secret && !rankOf(entry, entry === oddest)
    if (isPlain && entry.kind === 'cast' && (worked(entry) || !entry.outcome)) casts.push(entry)
    if (own.length > 0) moments.push(...wordSpells(casts.splice(0)), ...(entry.secret ? own.map(asSecret) : own))
  }
  return [...moments, ...wordSpells(casts), ...closing]
}

/** Where things stand, from the entry that ends the session. */
export function standingOf({ at, events, billing }: Entry, { calendar }: Reader): Moment[] {
  if (billing === 'dropped') return []
  const people = events.flatMap((event) =>
    event.type === 'note' ? (event.prose ?? [event.who, event.text].filter(Boolean).join(': ')) || [] : [],
  )
  const running = [...new Set(events.flatMap((event) => (event.type === 'effect' ? [event.name] : [])))]
  const sentences = [
    `We leave off at ${formatTime(at)} on ${formatDay(at, calendar)}`,
    ...people,
    ...(running.length > 0 ? [`${listOf(running)} ${running.length > 1 ? 'are' : 'is'} still running`] : []),
  ]
  return [{ rank: 'standing', text: sentences.map(sentence).join(' ') }]
}
