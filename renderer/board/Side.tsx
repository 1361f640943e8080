import { BellRing, NotebookPen, Plus } from 'lucide-react'
import { formAction } from '../../shared/commands'
import type { BoardView, EntryView, TurnView } from '../../shared/views'
import { runAction } from '../app/intents'
import { Timer } from './Timers'
import { useSteadyOrder } from './use-steady-order'
import './side.css'

const Turns = ({ turns }: { turns: TurnView[] }) => (
  <div className="game-panel">
    <h2 className="caption">Comes off next</h2>
    <ol>
      {turns.map(({ id, lead, text, actions }) => (
        <li key={id}>
          <b>{lead}</b> <span className="grow">{text}</span>
          {actions.map((action) => (
            <button key={action.label} className="small" onClick={() => runAction(action)}>
              {action.label}
            </button>
          ))}
        </li>
      ))}
    </ol>
  </div>
)

function RecentEntry({ entry }: { entry: EntryView }) {
  const { time, title, outcome, lines, kind, secret, override, struck } = entry
  return (
    <div className={`recent ${kind} ${struck ? 'struck' : ''}`} data-tone={outcome?.tone}>
      <p>
        <time>{time.replace(/^.*, /, '')}</time> {title} {outcome && <span className="outcome">{outcome.label} </span>}
        {secret && <span className="badge">secret </span>}
        {override && <span className="badge warning">override </span>}
      </p>
      {lines.length > 0 && <small>{lines.map(({ text }) => text).join(' · ')}</small>}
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
  const { fight, underWay, ended } = board
  const turns = fight?.turns ?? underWay
  const { items: timers, listProps } = useSteadyOrder(board.timers)
  const recent = Object.values(board.recent).toReversed()
  return (
    <aside className="side" aria-label="Timers and recent entries">
      {turns.length > 0 && <Turns turns={turns} />}
      <Heading title="Timers" verb="timer" />
      {timers.length === 0 && <small className="side-empty">Nothing is ticking.</small>}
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
      {recent.length === 0 && <small className="side-empty">The story starts with your first command.</small>}
      <div className="recents" role="log" aria-label="Session log" tabIndex={0}>
        {recent.map((entry) => (
          <RecentEntry key={entry.n} entry={entry} />
        ))}
      </div>
    </aside>
  )
}
