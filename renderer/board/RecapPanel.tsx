import { X } from 'lucide-react'
import type { Recap } from '../../shared/ipc/log'
import { runIntent } from '../app/intents'
import { focusCommandBar } from '../dock/command-bar'
import { floatingPanel } from '../app/state'
import './recap.css'

const Lines = ({ title, lines }: { title: string; lines: string[] }) =>
  lines.length > 0 && (
    <div>
      <h3>{title}</h3>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  )

function close() {
  floatingPanel.set(null)
  focusCommandBar()
}

/** Lies over the board without taking the command bar, and goes with the next command. */
export const RecapPanel = ({ recap: { name, date, span, summary, casters, moments } }: { recap: Recap }) => (
  <section className="recap panel stack" aria-label="Recap" tabIndex={0}>
    <div className="row">
      <div className="grow">
        <h2>{name}</h2>
        <small>
          Recap · {date} · {span}
        </small>
      </div>
      <button onClick={() => void runIntent({ show: 'export' })}>Export…</button>
      <button className="quiet icon" aria-label="Close" onClick={close}>
        <X />
      </button>
    </div>
    <p className="recap-summary">{summary}</p>
    <Lines title="The casters" lines={casters} />
    <Lines title="Moments" lines={moments} />
  </section>
)
