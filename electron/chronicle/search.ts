import type { LogFilter } from '../../shared/ipc/log'
import type { Entry } from '../../shared/log'
import { fold } from '../../shared/text'
import { wordEntry } from '../views/wording'
import { Log } from '../store/log'
import { paced } from './pace'

interface Indexed extends Pick<Entry, 'n' | 'session' | 'kind' | 'spell'> {
  people: string[]
  /** The entry as it reads on screen, folded. */
  text: string
}

function indexed(entry: Entry): Indexed {
  const { time, title, outcome, lines } = wordEntry(entry)
  const people = new Set([entry.who, ...entry.events.map(({ who }) => who)].filter((who) => who !== undefined))
  const text = fold([time, title, outcome?.label, ...lines.map((line) => line.text)].join(' '))
  return { n: entry.n, session: entry.session, kind: entry.kind, spell: entry.spell, people: [...people], text }
}

export const isFiltering = ({ text, session, who, spell, kind }: LogFilter): boolean =>
  Boolean(text.trim() || session || who || spell || kind)

/** Built when the log screen first opens, and from then on only brought up to date. */
export class LogIndex {
  private rows: Indexed[] = []
  private log = Log.of([])
  private ready = Promise.resolve()
  private last?: { key: string; places: number[] }

  private catchUp(log: Log): Promise<void> {
    this.ready = this.ready.then(async () => {
      if (log === this.log) return
      await paced(log.changedSince(this.log), (n) => (this.rows[n] = indexed(log.at(n) as Entry)))
      this.rows.length = log.length
      this.log = log
      this.last = undefined
    })
    return this.ready
  }

  /** The numbers of the entries that hold every word and pass every filter, oldest first. */
  async find(log: Log, filter: LogFilter): Promise<number[]> {
    await this.catchUp(log)
    const key = JSON.stringify(filter)
    if (this.last?.key === key) return this.last.places
    const { session, who, spell, kind } = filter
    const words = fold(filter.text).split(' ').filter(Boolean)
    const places = this.rows
      .filter(
        (row) =>
          (!session || row.session === session) &&
          (!kind || row.kind === kind) &&
          (!spell || row.spell === spell) &&
          (!who || row.people.includes(who)) &&
          words.every((word) => row.text.includes(word)),
      )
      .map(({ n }) => n)
    this.last = { key, places }
    return places
  }

  async facets(log: Log): Promise<{ sessions: number[]; characters: string[]; spells: string[] }> {
    await this.catchUp(log)
    const [sessions, characters, spells] = [new Set<number>(), new Set<string>(), new Set<string>()]
    for (const row of this.rows) {
      sessions.add(row.session)
      for (const who of row.people) characters.add(who)
      if (row.spell) spells.add(row.spell)
    }
    return {
      sessions: [...sessions].toSorted((a, b) => a - b),
      characters: [...characters].toSorted(),
      spells: [...spells].toSorted(),
    }
  }
}
