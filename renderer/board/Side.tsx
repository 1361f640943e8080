import { BellRing, NotebookPen, Plus } from 'lucide-react'
import { formAction } from '../../shared/commands'
import type { BoardView, EntryLine, EntryView } from '../../shared/views'
import { runAction } from '../app/intents'
import { Timer } from './Timers'
import { TurnsWithButtons } from './Turns'
import { useSteadyOrder } from './use-steady-order'
import './side.css'

/** Only an entry's first lines have room here, so a mishap goes first and the arithmetic last. */
const PLACES: Partial<Record<EntryLine['type'], number>> = { mishap: -1, change: 1, roll: 2, sum: 3 }

function RecentEntry({ entry }: { entry: EntryView }) {
  const { time, title, outcome, lines, kind, secret, override, struck } = entry
  const story = lines.toSorted((a, b) => (PLACES[a.type] ?? 0) - (PLACES[b.type] ?? 0))
  return (
    <div className={`recent ${kind} ${struck ? 'struck' : ''}`} data-tone={outcome?.tone}>
      <p>
        <time>{time.replace(/^.*, /, '')}</time> {title} {outcome && <span className="outcome">{outcome.label} </span>}
        {secret && <span className="badge">secret </span>}
        {override && <span className="badge warning">GM’s ruling </span>}
      </p>
      {story.length > 0 && <small>{story.map(({ text }) => text).join(' · ')}</small>}
    </div>
  )
}

function Heading({ title, verb }: { title: string; verb: 'timer' | 'note' }) {
  const label = verb === 'timer' ? 'Start a timer' : 'Write a note'
  return (
    <div className="side-head">
      <h2 className="caption">{title}</h2>
      <button
        className="quiet small icon"
        aria-label={label}
        title={label}
        onClick={() => runAction(formAction(label, verb))}
      >
        {verb === 'timer' ? <Plus /> : <NotebookPen />}
      </button>
    </div>
  )
}

export function Side({ board }: { board: BoardView }) {
  const { underWay, ended } = board
  const { items: timers, listProps } = useSteadyOrder(board.timers)
  const recent = Object.values(board.recent).toReversed()
  return (
    <aside className="side" aria-label="Timers and recent entries">
      {underWay.length > 0 && (
        <div className="under-way">
          <h2 className="caption">Under way</h2>
          <TurnsWithButtons turns={underWay} />
        </div>
      )}
      <Heading title="Timers" verb="timer" />
      {timers.length === 0 && <small className="side-empty">No timers are running.</small>}
      <ul className="timers" {...listProps}>
        {timers.map((timer) => (
          <Timer key={timer.id} timer={timer} />
        ))}
      </ul>
      <div aria-live="assertive">
        {ended.length > 0 && (
          <p className="ended" key={recent[0]?.n}>
            <BellRing />
            <span>
              Ended: <b>{ended.join(', ')}</b>
            </span>
          </p>
        )}
      </div>
      <Heading title="Latest" verb="note" />
      {recent.length === 0 && <small className="side-empty">Nothing has happened yet.</small>}
      <div className="recents" role="log" aria-label="Session log" tabIndex={0}>
        {recent.map((entry) => (
          <RecentEntry key={entry.n} entry={entry} />
        ))}
      </div>
    </aside>
  )
}
