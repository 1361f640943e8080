import type { Separator } from '../../../shared/ipc/exports'
import type { Recap } from '../../../shared/ipc/log'
import type { Edition, Entry } from '../../../shared/log'
import type { EntryView } from '../../../shared/views'
import { knownSessions, readerOf, readSession } from '../../chronicle/edition'
import { paced, type Progress } from '../../chronicle/pace'
import { sentence } from '../../chronicle/prose'
import { recapOf } from '../../chronicle/recap'
import { scenesOf } from '../../chronicle/scenes'
import { storyOf, type StoryLine, type StoryPart } from '../../chronicle/story'
import { sessionName } from '../../rules/campaign/sessions'
import type { Game } from '../../rules/model/game'
import type { Session } from '../../rules/model/state'
import type { Calendar } from '../../rules/notation/calendar'
import type { Campaign } from '../../store/campaign'

export interface Selection {
  /** The campaign's name. */
  name: string
  first: number
  last: number
  edition: Edition
  games: readonly Game[]
  /** A story gives the dice and sums too. */
  dice?: boolean
  /** Markdown links its characters and spells. */
  links?: boolean
  separator?: Separator
}

/** Its range is narrowed to the sessions of which the reader may see something. */
export interface Chronicle extends Selection {
  title: string
  sessions: Session[]
}

/** One session, with only what the edition may hold. */
export interface Chapter {
  session: Session
  recap: Recap
  /** A writer is given whichever of these two it holds. */
  story: StoryPart[]
  entries: Entry[]
  calendar: Calendar
  index: number
  /** It is the only one. */
  alone: boolean
}

/** A format is three pieces of text. Chapters come a piece at a time, so that a long export can pause and report. */
export interface Writer {
  holds: 'story' | 'entries' | 'undone entries too'
  head(chronicle: Chronicle): string
  chapter(chapter: Chapter, selection: Selection): Iterable<string>
  tail: string
}

export const detailsOf = ({ lines }: EntryView): string[] =>
  lines.map(({ time, text }) => (time ? `${time}: ${text}` : text))

/** The dice and sums in a line, if they are wanted. */
export const workingsOf = ({ workings }: StoryLine, { dice }: Selection): string => (dice ? workings.join(' · ') : '')

/** The full stop that follows a line's text and outcome. A note is left as it was written. */
export const stopAfter = ({ text, outcome, voice }: StoryLine): string =>
  voice === 'note' || !text ? '' : outcome ? '.' : sentence(text).slice(text.length)

export const datelineOf = ({ date, span }: Recap): string =>
  [date && `Played ${date}`, span].filter(Boolean).join(' · ')

export const CREDIT = 'Kept with Spellwarden'

export const editionName = (edition: Edition): string => (edition === 'gm' ? 'GM’s edition' : 'Players’ edition')

/** Finds what the selection comes to, without reading its sessions through. */
export async function outlineOf({ state, log }: Campaign, selection: Selection) {
  const world = { state, games: selection.games }
  const reader = readerOf(world, selection.edition)
  const known = await knownSessions(world, reader, log, selection.first, selection.last)
  const sessions = known.map(({ session }) => session)
  const [first = selection.first, last = first] = [sessions[0]?.number, sessions.at(-1)?.number]
  const range =
    first === last ? sessionName(sessions[0] ?? { number: first, title: '' }) : `Sessions ${first} to ${last}`
  const chronicle: Chronicle = { ...selection, first, last, sessions, title: `${selection.name}, ${range}` }
  return { chronicle, reader, known }
}

export interface Pacing {
  /** Stops after this many entries, for a preview. */
  most?: number
  onProgress?: Progress
}

/** Reading an entry takes about as long as wording it and writing it out. */
const READING = 0.6

/** `total` counts the entries, or the lines of a story, that were written. `cut` says that more were left. */
export async function writeChronicle(
  campaign: Campaign,
  selection: Selection,
  writer: Writer,
  { most = Infinity, onProgress }: Pacing = {},
) {
  const { chronicle, reader, known } = await outlineOf(campaign, selection)
  const size = known.reduce((sum, { places }) => sum + places.length, 0)
  const pieces = [writer.head(chronicle)]
  let [done, total, cut] = [0, 0, false]
  for (const [index, { session, places }] of known.entries()) {
    cut = total >= most
    if (cut) break
    const report = (share: number) => onProgress?.((done + places.length * share) / size)
    const read = await readSession(reader, campaign.log, places, (count) => report((READING * count) / places.length))
    const held =
      writer.holds === 'story' ? read.told : read.entries.filter(({ undone }) => !undone || writer.holds !== 'entries')
    const shown = held.slice(0, most - total)
    const story: StoryPart[] = []
    if (writer.holds === 'story') await paced(storyOf(scenesOf(shown), reader), (part) => story.push(part))
    const entries = writer.holds === 'story' ? [] : shown
    const recap = recapOf(session, read.told, reader)
    const chapter = { session, recap, story, entries, calendar: reader.calendar, index, alone: known.length === 1 }
    const text: string[] = []
    await paced(
      writer.chapter(chapter, selection),
      (piece) => text.push(piece),
      (count) => report(READING + (1 - READING) * Math.min(1, count / places.length)),
    )
    pieces.push(text.join(''))
    report(1)
    done += places.length
    total += entries.length + story.filter(({ type }) => type === 'line').length
    cut = shown.length < held.length
    if (cut) break
  }
  return { pieces: [...pieces, writer.tail], total, cut }
}
