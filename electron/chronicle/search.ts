import type { Option } from '../../shared/fields'
import type { LogFilter } from '../../shared/ipc/log'
import type { Entry } from '../../shared/log'
import { fold } from '../../shared/text'
import { sameValue } from '../rules/model/fields'
import { isSecret } from '../rules/model/secrecy'
import { lookUp, type State } from '../rules/model/state'
import { formatDay, NO_CALENDAR, type Calendar } from '../rules/notation/calendar'
import { Log } from '../store/log'
import { wordEntry } from '../views/wording'
import { paced, type Progress } from './pace'
import { dayOf } from './scenes'

/** So few entries are read before a sign of progress could be. */
const QUICKLY_READ = 2_000

interface Indexed extends Pick<Entry, 'n' | 'session' | 'kind' | 'at' | 'billing' | 'secret' | 'whoId' | 'about'> {
  /** The ids of the characters in it. */
  people: string[]
  /** Its spell and its item, by the ids that the filter knows them by. */
  magic: string[]
  /** The entry as it reads on screen, folded. */
  text: string
}

/** The players are not shown it: it was secret when it happened, or what it tells of has been hidden since. */
export const isWithheld = (state: State, { secret, about = [], whoId }: Pick<Entry, 'secret' | 'about' | 'whoId'>) =>
  secret === true || isSecret(state, about, whoId)

export const isFiltering = ({ text, session, who, spell, kind, mark }: LogFilter): boolean =>
  Boolean(text.trim() || session || who || spell || kind || mark)

/** Takes a date out of the search, as `day 12` or `14 Thaw`. Its number must not match every 12 that was rolled. */
function readSearch(search: string, calendar: Calendar): { words: string[]; isOnDay(row: Indexed): boolean } {
  const text = ` ${fold(search.replaceAll(',', ' '))} `
  const dates = [...text.matchAll(/ (\d+)(?= )/g)].flatMap(([, day]) =>
    calendar.months.map(({ name }) => ` ${day} ${fold(name)} `),
  )
  const [counted, number] = / day (\d+) /.exec(text) ?? []
  const date = counted ?? dates.find((each) => text.includes(each))
  if (!date) return { words: fold(search).split(' ').filter(Boolean), isOnDay: () => true }
  return {
    words: text.replace(date, ' ').split(' ').filter(Boolean),
    isOnDay: ({ at }) => (counted ? dayOf(at) === Number(number) : ` ${fold(formatDay(at, calendar))} `.includes(date)),
  }
}

/** Built when the log screen first opens, and from then on only brought up to date. */
export class LogIndex {
  private rows: Indexed[] = []
  private log = Log.of([])
  private calendar = NO_CALENDAR
  private ready = Promise.resolve()
  private last?: { key: string; log: Log; state?: State; places: number[] }
  /** Every name that each character has gone by, the latest last. */
  private names = new Map<string, Set<string>>()
  private magic = new Map<string, string>()

  /** `watch` runs the reading of the log, and shows how far it has got. */
  constructor(private readonly watch = (work: (onProgress?: Progress) => Promise<void>) => work()) {}

  private index(entry: Entry): Indexed {
    const { n, session, kind, at, billing, secret, whoId, about, spell, spellId, item } = entry
    const { time, title, outcome, lines } = wordEntry(entry, this.calendar)
    const people = new Set<string>()
    for (const { who, whoId: id } of [entry, ...entry.events]) {
      if (!who || !id) continue
      people.add(id)
      this.names.set(id, (this.names.get(id) ?? new Set<string>()).add(who))
    }
    const magic = new Map<string, string>()
    if (spell && spellId) magic.set(spellId, spell)
    if (item) magic.set(`item ${fold(item)}`, item)
    for (const [id, name] of magic) this.magic.set(id, name)
    const text = fold([time, title, outcome?.label, ...lines.map((line) => line.text)].join(' '))
    return { n, session, kind, at, billing, secret, whoId, about, people: [...people], magic: [...magic.keys()], text }
  }

  private catchUp(log: Log, calendar: Calendar): Promise<void> {
    this.ready = this.ready.then(async () => {
      if (!sameValue(calendar, this.calendar)) Object.assign(this, { calendar, log: Log.of([]) })
      if (log === this.log) return
      let reached = 0
      await this.watch((onProgress) =>
        paced(
          log.changedSince(this.log),
          (n) => (this.rows[(reached = n)] = this.index(log.at(n) as Entry)),
          () => log.length - this.log.length > QUICKLY_READ && onProgress?.(reached / log.length),
        ),
      )
      this.rows.length = log.length
      this.log = log
    })
    return this.ready
  }

  /** The characters who have ever had a name with that word in it. */
  private everCalled(word: string): string[] {
    return [...this.names].flatMap(([id, names]) => ([...names].some((name) => fold(name).includes(word)) ? [id] : []))
  }

  /** The numbers of the entries that hold every word and pass every filter, oldest first. `state` says what has been hidden since. */
  async find(log: Log, calendar: Calendar, filter: LogFilter, state?: State): Promise<number[]> {
    await this.catchUp(log, calendar)
    const key = JSON.stringify(filter)
    if (this.last?.key === key && this.last.log === log && this.last.state === state) return this.last.places
    const { session, who, spell, kind, mark } = filter
    const { words, isOnDay } = readSearch(filter.text, calendar)
    const sought = words.map((word) => ({ word, people: this.everCalled(word) }))
    const isUnseen = (row: Indexed) => (state ? isWithheld(state, row) : row.secret)
    const holds = (row: Indexed, { word, people }: (typeof sought)[number]) =>
      row.text.includes(word) || people.some((id) => row.people.includes(id)) || (word === 'secret' && isUnseen(row))
    const passes = (row: Indexed) =>
      (!session || row.session === session) &&
      (!kind || row.kind === kind) &&
      (!spell || row.magic.includes(spell)) &&
      (!who || row.people.includes(who)) &&
      (!mark || (mark === 'secret' ? isUnseen(row) : row.billing === mark)) &&
      sought.every((each) => holds(row, each)) &&
      isOnDay(row)
    const places: number[] = []
    await paced(this.rows.slice(0, log.length), (row) => passes(row) && places.push(row.n))
    this.last = { key, log, state, places }
    return places
  }

  /** Each character and spell goes by its latest name. */
  async facets(
    log: Log,
    calendar: Calendar,
    state: State,
  ): Promise<{ sessions: number[]; characters: Option[]; spells: Option[] }> {
    await this.catchUp(log, calendar)
    const byName = (options: Option[]) => options.toSorted((a, b) => a.label.localeCompare(b.label))
    const characters = [...this.names].map(([id, names]) => ({
      id,
      label: lookUp(state.characters, id)?.name ?? [...names].at(-1) ?? '',
    }))
    return {
      sessions: [...new Set(this.rows.map(({ session }) => session))].toSorted((a, b) => a - b),
      characters: byName(characters),
      spells: byName([...this.magic].map(([id, label]) => ({ id, label }))),
    }
  }
}
