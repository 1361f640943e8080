import { Download } from 'lucide-react'
import { useEffect, useState } from 'react'
import type { LogFilter, LogRow } from '../../shared/ipc/log'
import type { EntryKind } from '../../shared/log'
import { plural } from '../../shared/text'
import { runIntent } from '../app/intents'
import { useQuery } from '../app/queries'
import { filteredSession } from '../export/save-export'
import { Filter } from '../ui/Filter'
import { VirtualList } from '../ui/VirtualList'
import { EntryMarks, EntryPane } from './EntryPane'
import { StatisticsView } from './StatisticsView'
import { useLogPages } from './use-log-pages'
import './log.css'

const KINDS: Record<EntryKind, string> = {
  cast: 'Casts',
  action: 'Other actions',
  time: 'Time and rest',
  fight: 'Fights',
  note: 'Notes',
  override: 'GM’s rulings',
  party: 'Party changes',
  session: 'Sessions',
  setup: 'Library and rules',
}

const MARKS = [
  { id: 'secret', label: 'Secret' },
  { id: 'starred', label: 'Starred' },
  { id: 'dropped', label: 'Dropped' },
]

function EntryRow({ entry }: { entry: LogRow | undefined }) {
  if (!entry) return <span className="soft">…</span>
  return (
    <>
      <div className={`entry-group ${entry.group ? 'first' : ''} ${entry.round ? 'fight' : ''}`}>
        {entry.group && (
          <>
            <b className="clipped">{entry.group.title} </b>
            <small className="clipped">{entry.group.detail} </small>
          </>
        )}
      </div>
      <small className="entry-when">{entry.when} </small>
      <div
        className={`grow entry ${entry.kind} ${entry.undone || entry.struck ? 'struck' : ''}`}
        data-tone={entry.outcome?.tone}
      >
        <p className="clipped">
          {entry.title} {entry.outcome && <span className="outcome">{entry.outcome.label}</span>}
        </p>
        <small className="clipped">{entry.lines.map(({ text }) => text).join(' · ')}</small>
      </div>
      <EntryMarks entry={entry} />
    </>
  )
}

function Entries({ filter }: { filter: LogFilter }) {
  const { searching, middleRow, total, entryAt, onRange, identity } = useLogPages(filter)
  // Counted from the oldest, so that the choice holds as new entries arrive on top.
  const [picked, setPicked] = useState({ identity, place: -1 })
  const chosen = picked.identity === identity && picked.place >= 0 ? Math.max(0, (total ?? 0) - 1 - picked.place) : 0
  const [kept, setKept] = useState<LogRow>()
  const entry = entryAt(chosen) ?? kept
  if (entry !== kept) setKept(entry)
  const middle = entryAt(middleRow)
  if (total === undefined) return null
  if (total === 0)
    return <p className="empty panel">No entry matches. Every command that changes the campaign is written here.</p>
  return (
    <div className="browser-panes log-panes">
      <small className="log-count">
        <span aria-live="polite">{searching ? 'Searching…' : plural(total, 'entry', 'entries')}</span>
        {middle && ` · In view: ${middle.day}, session ${middle.session}`}
      </small>
      <VirtualList
        label={`${plural(total, 'entry', 'entries')}, newest first`}
        count={total}
        rowHeight={52}
        chosen={chosen}
        identity={identity}
        onChoose={(index) => setPicked({ identity, place: total - 1 - index })}
        onRange={onRange}
      >
        {(index) => <EntryRow entry={entryAt(index)} />}
      </VirtualList>
      {entry && <EntryPane key={`${entry.n} ${entry.title}`} entry={entry} />}
    </div>
  )
}

export function LogScreen() {
  const [filter, setFilter] = useState<LogFilter>({
    text: '',
    session: null,
    who: null,
    spell: null,
    kind: null,
    mark: null,
  })
  const [charts, setCharts] = useState(false)
  const facets = useQuery('log:facets', null)
  useEffect(() => {
    filteredSession.set(filter.session)
    return () => filteredSession.set(null)
  }, [filter.session])
  const narrow = (changes: Partial<LogFilter>) => setFilter({ ...filter, ...changes })
  const sessions =
    facets?.sessions.map(({ number, name, date }) => ({
      id: String(number),
      label: date ? `${name} (${date})` : name,
    })) ?? []
  return (
    <div className="browser log-screen">
      <div className="row">
        <h1>Log</h1>
        <button aria-pressed={!charts} onClick={() => setCharts(false)}>
          Entries
        </button>
        <button aria-pressed={charts} onClick={() => setCharts(true)}>
          Statistics
        </button>
        <Filter
          label="Session"
          all="All sessions"
          options={sessions.toReversed()}
          value={filter.session}
          onChange={(id) => narrow({ session: id ? Number(id) : null })}
        />
        {charts ? (
          <span className="grow" />
        ) : (
          <>
            <Filter
              label="Character"
              all="Everyone"
              options={facets?.characters ?? []}
              value={filter.who}
              onChange={(who) => narrow({ who })}
            />
            <Filter
              label="Spell"
              all="All spells"
              options={facets?.spells ?? []}
              value={filter.spell}
              onChange={(spell) => narrow({ spell })}
            />
            <Filter
              label="Kind"
              all="All kinds"
              options={Object.entries(KINDS).map(([id, label]) => ({ id, label }))}
              value={filter.kind}
              onChange={(kind) => narrow({ kind: kind as EntryKind | null })}
            />
            <Filter
              label="Mark"
              all="Any mark"
              options={MARKS}
              value={filter.mark ?? null}
              onChange={(mark) => narrow({ mark: mark as LogFilter['mark'] })}
            />
            <input
              className="search"
              type="search"
              aria-label="Search the log"
              placeholder="Search, or “day 12”"
              value={filter.text}
              onChange={(event) => narrow({ text: event.target.value })}
            />
          </>
        )}
        <button onClick={() => void runIntent({ show: 'export' })}>
          <Download /> Export…
        </button>
      </div>
      {charts ? <StatisticsView session={filter.session} /> : <Entries filter={filter} />}
    </div>
  )
}
