import type { Recap } from '../../shared/ipc/log'
import { follow } from '../app/intents'
import { closeOverlay } from '../app/state'
import { Dialog } from '../ui/Dialog'
import './log.css'

const Lines = ({ title, lines }: { title: string; lines: string[] }) =>
  lines.length > 0 && (
    <div className="recap-lines">
      <h3>{title}</h3>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  )

export function RecapDialog({ recap: { name, date, span, summary, casters, moments } }: { recap: Recap }) {
  const footer = (
    <>
      <button type="button" onClick={() => void follow({ show: 'export' })}>
        Export…
      </button>
      <button className="primary">Done</button>
    </>
  )
  return (
    <Dialog title={name} subtitle={`Recap · ${date} · ${span}`} footer={footer} onSubmit={closeOverlay}>
      <p className="recap-summary">{summary}</p>
      <Lines title="The casters" lines={casters} />
      <Lines title="Moments" lines={moments} />
    </Dialog>
  )
}
