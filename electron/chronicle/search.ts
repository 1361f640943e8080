import type { Option } from '../../shared/fields'
import type { LogFilter } from '../../shared/ipc/log'
import type { Entry } from '../../shared/log'
import { fold } from '../../shared/text'
import { sameValue } from '../rules/model/fields'
import { NO_CALENDAR, type Calendar } from '../rules/notation/calendar'
import { Log } from '../store/log'
import { wordEntry } from '../views/wording'
import { paced } from './pace'

interface Indexed extends Pick<Entry, 'n' | 'session' | 'kind' | 'spell' | 'spellId' | 'undone'> {
  /** The ids of the characters in it, each with their name as it then was. */
  people: [id: string, name: string][]
  /** The entry as it reads on screen, folded. */
  text: string
}

function indexed(entry: Entry, calendar: Calendar): Indexed {
  const { time, title, outcome, lines } = wordEntry(entry, calendar)
  const people = new Map([entry, ...entry.events].flatMap(({ who = '', whoId }) => (whoId ? [[whoId, who]] : [])))
  const text = fold([time, title, outcome?.label, ...lines.map((line) => line.text)].join(' '))
  const { n, session, kind, spell, spellId, undone } = entry
  return { n, session, kind, spell, spellId, undone, people: [...people], text }
}

export const isFiltering = ({ text, session, who, spell, kind }: LogFilter): boolean =>
  Boolean(text.trim() || session || who || spell || kind)

/** Built when the log screen first opens, and from then on only brought up to date. */
export class LogIndex {
  private rows: Indexed[] = []
  private log = Log.of([])
  private ready = Promise.resolve()
  private last?: { key: string; places: number[] }

  private calendar = NO_CALENDAR

  private catchUp(log: Log, calendar: Calendar): Promise<void> {
    this.ready = this.ready.then(async () => {
      if (!sameValue(calendar, this.calendar)) Object.assign(this, { calendar, log: Log.of([]) })
      if (log === this.log) return
      await paced(log.changedSince(this.log), (n) => (this.rows[n] = indexed(log.at(n) as Entry, calendar)))
      this.rows.length = log.length
      this.log = log
      this.last = undefined
    })
    return this.ready
  }

  /** The numbers of the entries that hold every word and pass every filter, oldest first. */
  async find(log: Log, calendar: Calendar, filter: LogFilter): Promise<number[]> {
    await this.catchUp(log, calendar)
    const key = JSON.stringify(filter)
    if (this.last?.key === key) return this.last.places
    const { session, who, spell, kind } = filter
    const words = fold(filter.text).split(' ').filter(Boolean)
    const places = this.rows
      .filter(
        (row) =>
          (!session || row.session === session) &&
          (!kind || row.kind === kind) &&
          (!spell || row.spellId === spell) &&
          (!who || row.people.some(([id]) => id === who)) &&
          words.every((word) => row.text.includes(word)),
      )
      .map(({ n }) => n)
    this.last = { key, places }
    return places
  }

  /** Each character and spell goes by the latest name that the log has for it. */
  async facets(log: Log, calendar: Calendar): Promise<{ sessions: number[]; characters: Option[]; spells: Option[] }> {
    await this.catchUp(log, calendar)
    const [sessions, characters, spells] = [new Set<number>(), new Map<string, string>(), new Map<string, string>()]
    for (const row of this.rows) {
      sessions.add(row.session)
      for (const [id, name] of row.people) if (!row.undone || !characters.has(id)) characters.set(id, name)
      if (row.spellId && row.spell) spells.set(row.spellId, row.spell)
    }
    const byName = (names: Map<string, string>) =>
      [...names].map(([id, label]) => ({ id, label })).toSorted((a, b) => a.label.localeCompare(b.label))
    return { sessions: [...sessions].toSorted((a, b) => a - b), characters: byName(characters), spells: byName(spells) }
  }
}
