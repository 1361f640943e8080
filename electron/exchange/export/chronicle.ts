import type { Recap } from '../../../shared/ipc/log'
import type { Edition, Entry } from '../../../shared/log'
import type { EntryLine, EntryView } from '../../../shared/views'
import { paced } from '../../chronicle/pace'
import { recapOf } from '../../chronicle/recap'
import { entriesAt, placesBySession, sessionOf } from '../../chronicle/sessions'
import { sessionName } from '../../rules/campaign/sessions'
import type { Game } from '../../rules/model/game'
import { calendarOf } from '../../rules/model/house-rules'
import type { Session } from '../../rules/model/state'
import type { Calendar } from '../../rules/notation/calendar'
import type { Campaign } from '../../store/campaign'
import { playersKnowledge, type PlayersKnowledge } from '../../views/players'
import { wordEntry } from '../../views/wording'

export interface Selection {
  /** The campaign's name. */
  name: string
  first: number
  last: number
  edition: Edition
  games: readonly Game[]
}

export interface Chronicle extends Selection {
  title: string
  sessions: Session[]
}

export interface Chapter {
  session: Session
  recap: Recap
  /** Only what the edition may hold. */
  entries: Entry[]
  calendar: Calendar
  edition: Edition
  index: number
  /** It is the only one. */
  alone: boolean
}

/** A format is three pieces of text. Chapters come a piece at a time, so that a long export can pause and report. */
export interface Writer {
  head(chronicle: Chronicle): string
  chapter(chapter: Chapter): Iterable<string>
  tail: string
}

/** What a reader wants: nothing undone, and no housekeeping. */
export function* readable({ entries, calendar }: Chapter): Generator<EntryView> {
  for (const entry of entries) if (!entry.undone && entry.kind !== 'setup') yield wordEntry(entry, calendar)
}

export const marksOf = ({ secret, override, struck }: EntryView): string[] =>
  [secret && 'secret', override && 'override', struck && 'corrected later'].filter((mark) => mark !== false)

export const linesOf = ({ lines }: EntryView): string[] =>
  lines.map(({ time, text }) => (time ? `${time}: ${text}` : text))

const isDice = ({ type }: EntryLine) => type === 'roll' || type === 'sum'

/** An entry's lines gathered for reading: the dice, then what came of them. A mishap, or another moment, starts afresh. */
export function passagesOf(entry: EntryView): { text: string; mishap: boolean }[] {
  const passages: EntryLine[][] = []
  let dice: EntryLine[] | undefined
  let results: EntryLine[] | undefined
  for (const [index, line] of entry.lines.entries()) {
    const mishap = line.type === 'mishap'
    if (mishap || entry.kind === 'session' || line.time !== entry.lines[index - 1]?.time) dice = results = undefined
    const passage = mishap ? [] : isDice(line) ? (dice ??= []) : (results ??= [])
    if (passage.push(line) === 1) passages.push(passage)
  }
  return passages.map((lines) => ({
    text: (lines[0]?.time ? `${lines[0].time}: ` : '') + lines.map(({ text }) => text).join(' · '),
    mishap: lines[0]?.type === 'mishap',
  }))
}

export const CREDIT = 'Kept with Spellwarden'

export const editionName = (edition: Edition): string => (edition === 'gm' ? 'GM’s edition' : 'Players’ edition')

/** The campaign as that edition's reader may know it. */
function readerOf({ games, edition }: Selection, { state }: Campaign): Omit<PlayersKnowledge, 'screen'> {
  return edition === 'players'
    ? playersKnowledge({ state, games })
    : { entry: (entry) => entry, session: (session) => session }
}

export function titleOf(campaign: Campaign, selection: Selection): string {
  const { name, first, last } = selection
  const session = readerOf(selection, campaign).session(sessionOf(campaign.state, first))
  return first === last ? `${name}, ${sessionName(session)}` : `${name}, Sessions ${first} to ${last}`
}

export interface Pacing {
  /** Stops after this many entries, for a preview. */
  most?: number
  onProgress?(done: number, total: number): void
}

export async function writeChronicle(
  campaign: Campaign,
  selection: Selection,
  writer: Writer,
  { most = Infinity, onProgress }: Pacing = {},
) {
  const { state, log } = campaign
  const groups = await placesBySession(log, selection.first, selection.last)
  const reader = readerOf(selection, campaign)
  const calendar = calendarOf({ state, games: selection.games })
  const sessions = groups.map(([number, [first = 0]]) => reader.session(sessionOf(state, number, log.at(first)?.date)))
  const total = groups.reduce((sum, [, places]) => sum + places.length, 0)
  const pieces = [writer.head({ ...selection, title: titleOf(campaign, selection), sessions })]
  let done = 0
  for (const [index, session] of sessions.entries()) {
    if (done >= most) break
    const places = groups[index]?.[1] ?? []
    const entries = (await entriesAt(log, places)).flatMap((entry) => reader.entry(entry) ?? [])
    const chapter = {
      session,
      calendar,
      recap: recapOf(session, entries, calendar),
      entries: entries.slice(0, most - done),
      edition: selection.edition,
      index,
      alone: sessions.length === 1,
    }
    const text: string[] = []
    await paced(writer.chapter(chapter), (piece) => {
      text.push(piece)
      onProgress?.(done + Math.min(text.length, places.length), total)
    })
    pieces.push(text.join(''))
    done += places.length
  }
  return { pieces: [...pieces, writer.tail], total }
}
