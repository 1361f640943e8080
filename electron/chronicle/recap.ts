import { MESSAGE_LENGTH } from '../../shared/formats'
import type { Recap } from '../../shared/ipc/log'
import type { Edition, Entry } from '../../shared/log'
import { plural } from '../../shared/text'
import { escapeDiscord } from '../exchange/escape'
import { sessionName } from '../rules/campaign/sessions'
import type { World } from '../rules/engine/play'
import type { Session } from '../rules/model/state'
import { formatClock, formatDay } from '../rules/notation/calendar'
import type { Log } from '../store/log'
import { knownSessions, readerOf, readSession, type Reader } from './edition'
import { momentsOf, RANKS, standingOf, unlikeliest, type Moment } from './moments'
import { clipped } from './prose'
import { dayOf, scenesOf } from './scenes'
import { localDay } from './sessions'
import { Tally } from './statistics'

/** One long note is cut short, sooner than crowd out the rest of the evening. */
const LONGEST_MOMENT = 600
const LONGEST_NAME = 150
const NOTABLE: Moment['rank'][] = ['starred', 'fate', 'mishap', 'odds', 'critical']

/** `lead` names the day that it falls on, where the session has several. */
interface Paragraph {
  lead: string
  moments: Moment[]
}

const headingOf = (name: string) => `## ${escapeDiscord(clipped(name, LONGEST_NAME))}\n`

/** The recap as it is pasted into Discord. */
export const recapMessage = ({ name, paragraphs }: Pick<Recap, 'name' | 'paragraphs'>): string =>
  headingOf(name) + paragraphs.map(escapeDiscord).join('\n\n')

/** The moments that there is room for, the most telling first. */
function fitting(paragraphs: Paragraph[], room: number, longest: number): Map<Moment, string> {
  const kept = new Map<Moment, string>()
  const opened = new Set<Paragraph>()
  for (const rank of RANKS)
    for (const paragraph of paragraphs)
      for (const moment of paragraph.moments) {
        if (moment.rank !== rank || Math.min(moment.text.length, longest / 2) > room) continue
        const text = clipped(moment.text, longest)
        const cost = escapeDiscord(opened.has(paragraph) ? text : `${paragraph.lead} ${text}\n`).length + 1
        if (cost > room) continue
        room -= cost
        kept.set(moment, text)
        opened.add(paragraph)
      }
  return kept
}

function wordParagraphs(paragraphs: Paragraph[], kept: Map<Moment, string>): string[] {
  let lastLead = ''
  return paragraphs.flatMap(({ lead, moments }) => {
    const sentences = moments.flatMap((moment) => kept.get(moment) ?? [])
    if (sentences.length === 0) return []
    if (lead && lead !== lastLead) sentences.unshift(lead)
    lastLead = lead
    return [sentences.join(' ')]
  })
}

function figuresOf(entries: Entry[]): Pick<Recap, 'summary' | 'casters'> {
  const tally = new Tally()
  for (const entry of entries) tally.add(entry)
  const { casters, mishaps } = tally.statistics
  const casts = casters.reduce((sum, caster) => sum + caster.casts, 0)
  const worked = casters.reduce((sum, { tones }) => sum + tones.good + tones.great, 0)
  const mishapCount = mishaps.reduce((sum, { count }) => sum + count, 0)
  const magic =
    casts === 0
      ? 'No spell was cast'
      : `${plural(casts, 'spell was', 'spells were')} cast and ${worked.toLocaleString('en-US')} worked`
  return {
    summary: `${magic}, with ${mishapCount > 0 ? plural(mishapCount, 'mishap') : 'no mishap'}.`,
    casters: casters
      .filter((caster) => caster.casts > 0)
      .map(({ name, casts: own, tones, mishaps: suffered }) => {
        const trouble = suffered > 0 ? `, ${plural(suffered, 'mishap')}` : ''
        return `${name}: ${tones.good + tones.great} of ${plural(own, 'cast')} worked${trouble}`
      }),
  }
}

/** A session in a few paragraphs that fit one Discord message, from the entries that its reader is told of. */
export function recapOf(session: Session, entries: Entry[], reader: Reader): Recap {
  const { calendar } = reader
  const name = sessionName(session)
  const scenes = scenesOf(entries)
  const played = scenes.filter(({ kind }) => kind !== 'preparation')
  const spansDays = new Set(played.map(({ at }) => dayOf(at))).size > 1
  const oddest = unlikeliest(entries)
  const closing = entries.findLast(({ beat }) => beat === 'sessionEnd') ?? reader.closing(session.number)
  const paragraphs = scenes.map((scene) => ({
    lead: spansDays && scene.kind !== 'preparation' ? `${formatDay(scene.at, calendar)}.` : '',
    moments: momentsOf(scene, reader, oddest),
  }))
  if (closing) paragraphs.push({ lead: '', moments: standingOf(closing, reader) })

  const moments = paragraphs.flatMap((paragraph) => paragraph.moments)
  const room = MESSAGE_LENGTH - headingOf(name).length
  const whole = fitting(paragraphs, room, room)
  const kept = whole.size === moments.length ? whole : fitting(paragraphs, room, LONGEST_MOMENT)
  const last = played.at(-1)?.runs.at(-1)?.at(-1)
  const times = last ? [played[0]?.at ?? last.at, last.until ?? last.at] : []
  return {
    name,
    date: localDay(session.date),
    span: [...new Set(times.map((at) => formatClock(at, calendar)))].join(' to '),
    paragraphs: session.recap ? session.recap.split(/\n\s*\n/) : wordParagraphs(paragraphs, kept),
    edited: session.recap !== undefined,
    omitted: session.recap ? 0 : moments.length - kept.size,
    ...figuresOf(entries),
    moments: moments.flatMap((moment) => (NOTABLE.includes(moment.rank) && kept.get(moment)) || []),
  }
}

/** `undefined` if the edition holds nothing of that session. */
export async function sessionRecap(world: World, log: Log, number: number, edition: Edition) {
  const reader = readerOf(world, edition)
  const [known] = await knownSessions(world, reader, log, number, number)
  return known && recapOf(known.session, (await readSession(reader, log, known.places)).told, reader)
}
