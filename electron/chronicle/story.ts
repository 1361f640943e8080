import type { Entry, EventOf, LogEvent } from '../../shared/log'
import { listOf, plural } from '../../shared/text'
import { formatDay, formatTime } from '../rules/notation/calendar'
import { formatSeconds, MINUTE } from '../rules/notation/duration'
import { fallsIn, isFate, wordFall, wordFalling } from '../views/fates'
import { outcomeToTell, wordEvent } from '../views/wording'
import type { Reader } from './edition'
import { sentence } from './prose'
import { dayOf, isMeterMove, roundsOf, type Run, type Scene } from './scenes'

/** One thing that happened, in a line. */
export interface StoryLine {
  type: 'line'
  /** The time of day, or in a fight the round. Empty where it is that of the line before. */
  when: string
  voice: 'note' | 'deed' | 'time' | 'fate'
  text: string
  outcome?: Entry['outcome']
  /** What came of it, in sentences. */
  upshot: string
  mishaps: { name: string; text: string }[]
  /** The dice, the sums, and the numbers that it spent. */
  workings: string[]
  /** The characters and spells that its text names. */
  names: string[]
  secret: boolean
}

export type StoryPart =
  | { type: 'day'; title: string }
  /** The lines from here to the next `fightEnd` are the fight's. */
  | { type: 'fight'; title: string }
  | { type: 'fightEnd' }
  | StoryLine

type Change = EventOf<'change'>

/** Several changes to one number are told as one, and not at all if they cancel out. */
function netted(events: LogEvent[]): LogEvent[] {
  const net: LogEvent[] = []
  const firsts = new Map<string, Change>()
  for (const event of events) {
    const key = event.type === 'change' && typeof event.to === 'number' && event.ref?.join(' ')
    const first = key && firsts.get(key)
    if (!key) net.push(event)
    else if (first) Object.assign(first, { to: event.to, words: event.words })
    else net.push(firsts.set(key, { ...event }).get(key) as Change)
  }
  return net.filter((event) => event.type !== 'change' || event.from !== event.to)
}

/** The dice, the sums, and the numbers that a reader who skips the arithmetic can do without. */
function isWorking(event: LogEvent, entry: Entry, { vital }: Reader): boolean {
  if (event.type !== 'change') return event.type === 'roll' || event.type === 'sum'
  if (event.implied || isFate(event)) return false
  if (typeof event.to === 'boolean') return !event.to && entry.kind === 'time'
  return typeof event.to === 'number' && (event.fells !== undefined || !vital.has(event.ref?.[1] ?? ''))
}

function wordEffect(event: EventOf<'effect'>, entry: Entry, { calendar }: Reader): string {
  const { name, change, lasts, titled } = event
  if (change === 'recurs') return `${name} comes round`
  if (change === 'end' || titled) return ''
  if (change !== 'start') return wordEvent(event, calendar, entry.who)
  if (name === entry.spell) return lasts ? `It lasts ${lasts}` : ''
  return wordEvent({ ...event, detail: undefined }, calendar, entry.who)
}

function wordUpshot(event: LogEvent, entry: Entry, reader: Reader): string {
  if (event.type === 'effect') return wordEffect(event, entry, reader)
  // A fight's notes say whose turn it is, and a newcomer's lists their sheet.
  const isNews = event.type === 'note' && entry.kind !== 'fight' && entry.kind !== 'party'
  const isChange = event.type === 'change' && !event.implied && !isFate(event) && !isWorking(event, entry, reader)
  return isNews || isChange ? wordEvent(event, reader.calendar, entry.who) : ''
}

/** What came of a run, in sentences. All that ends in its course shares the last. */
function upshotOf(events: LogEvent[], falls: Change[], entry: Entry, reader: Reader): string {
  const mishaps = new Set(events.flatMap((event) => (event.type === 'mishap' ? [event.name] : [])))
  const isMishaps = (event: LogEvent) => event.type === 'effect' && event.change === 'start' && mishaps.has(event.name)
  const ended = [
    ...new Set(events.flatMap((event) => (event.type === 'effect' && event.change === 'end' ? [event.name] : []))),
  ]
  const fallBy = (event: LogEvent) => falls.find(({ ref }) => event.type === 'change' && event.ref === ref)
  const word = (event: LogEvent, fall = fallBy(event)) => (fall ? wordFall(fall) : wordUpshot(event, entry, reader))
  const upshots = [
    ...events.filter((event) => !isMishaps(event)).map((event) => word(event)),
    ...falls.map(wordFall),
    ended.length > 0 ? `${listOf(ended)} ${ended.length > 1 ? 'end' : 'ends'}` : '',
  ]
  return [...new Set(upshots)].filter(Boolean).map(sentence).join(' ')
}

function mishapsIn(events: LogEvent[], subject: string | undefined): StoryLine['mishaps'] {
  const starts = events.filter((event) => event.type === 'effect').filter(({ change }) => change === 'start')
  return events
    .filter((event) => event.type === 'mishap')
    .map(({ name, text, who }) => {
      const lasts = starts.find((start) => start.name === name)?.lasts
      const whose = who && who !== subject ? ` (${who})` : ''
      const told = [text !== name && text && sentence(text), lasts && `It lasts ${lasts}.`]
      return { name: name + whose, text: told.filter(Boolean).join(' ') }
    })
}

/** Its changes say more than its titles do, so they are its text. */
function isToldByChanges([entry, ...others]: Run): boolean {
  const isPlainChange = (event: LogEvent) => event.type === 'change' && !event.implied
  if (entry.kind === 'override') return entry.events.length > 0 && entry.events.every(isPlainChange)
  return isMeterMove(entry) && others.length > 0
}

function wordChanges(events: LogEvent[], { calendar }: Reader): string {
  const changes = events.map((event) => wordEvent({ ...event, who: undefined }, calendar))
  return changes.length > 0 ? `${events[0]?.who}: ${listOf(changes)}` : ''
}

/** The passing of a fight's turns, or of less than a minute, is told only by what comes of it. */
function wordTitle(run: Run): string {
  const [entry] = run
  const { at, until = at } = run.at(-1) ?? entry
  const minutes = Math.floor(until / MINUTE) - Math.floor(entry.at / MINUTE)
  if (entry.beat === 'wait') return minutes > 0 && !entry.round ? `Time passes: ${formatSeconds(minutes * MINUTE)}` : ''
  if (entry.kind === 'fight') return ''
  const timer = entry.events.filter((event) => event.type === 'effect').find(({ titled }) => titled)
  return timer?.lasts ? `${entry.title}, ${timer.lasts}` : entry.title
}

const VOICES: Partial<Record<Entry['kind'], StoryLine['voice']>> = { note: 'note', time: 'time', fight: 'time' }

/** A run's line, and then a line of its own for each death. */
export function linesOf(run: Run, reader: Reader): StoryLine[] {
  const [entry] = run
  const all = run.flatMap(({ events }) => events)
  const byChanges = isToldByChanges(run)
  const events = byChanges ? [] : netted(all)
  const fates = fallsIn(all).filter(isFate)
  const falls = fallsIn(all).filter((fall) => !isFate(fall))
  const own = entry.kind === 'action' && !entry.outcome ? falls.find(({ whoId }) => whoId === entry.whoId) : undefined
  const title = byChanges ? wordChanges(netted(all), reader) : wordTitle(run)
  const when = (at = entry.at) => (entry.round ? `Round ${entry.round}` : formatTime(at))
  const named = [entry, ...all].flatMap(({ who, whoId }) => (who && whoId ? [who] : []))
  const line: StoryLine = {
    type: 'line',
    when: when(),
    voice: VOICES[entry.kind] ?? 'deed',
    text: own ? `${title}, and ${wordFalling(own)}` : title,
    outcome: outcomeToTell(entry),
    upshot: upshotOf(
      events,
      falls.filter((fall) => fall !== own),
      entry,
      reader,
    ),
    mishaps: mishapsIn(events, entry.who),
    workings: events
      .filter((event) => isWorking(event, entry, reader))
      .map((event) => wordEvent(event, reader.calendar, entry.who)),
    names: entry.kind === 'note' ? [] : [...new Set([...named, ...(entry.spell ? [entry.spell] : [])])],
    secret: entry.secret === true,
  }
  const fateLines = fates.map((fate): StoryLine => {
    const bare = { outcome: undefined, upshot: '', mishaps: [], workings: [] }
    return { ...line, ...bare, when: when(fate.at), voice: 'fate', text: wordFall(fate) }
  })
  // A death that the GM declares is the whole of its entry.
  if (entry.kind === 'override' && fateLines[0]) return [{ ...fateLines[0], upshot: line.upshot }]
  return line.text || line.upshot || line.mishaps.length > 0 ? [line, ...fateLines] : fateLines
}

/** A session as it reads: headings for its days and fights, and its lines. */
export function* storyOf(scenes: Scene[], reader: Reader): Generator<StoryPart> {
  let day: number | undefined
  for (const scene of scenes) {
    if (scene.kind === 'preparation') yield { type: 'day', title: 'Before the session' }
    else if (day !== dayOf(scene.at)) {
      day = dayOf(scene.at)
      yield { type: 'day', title: formatDay(scene.at, reader.calendar) }
    }
    if (scene.kind === 'fight')
      yield { type: 'fight', title: `A fight at ${formatTime(scene.at)}, ${plural(roundsOf(scene), 'round')}` }
    let last = ''
    for (const run of scene.runs)
      for (const line of linesOf(run, reader)) {
        yield line.when === last || scene.kind === 'preparation' ? { ...line, when: '' } : line
        last = line.when
      }
    if (scene.kind === 'fight') yield { type: 'fightEnd' }
  }
}
