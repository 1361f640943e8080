import { X } from 'lucide-react'
import type { RecapView } from '../../shared/ipc/log'
import { plural } from '../../shared/text'
import { floatingPanel, openDialog } from '../app/state'
import { focusCommandBar } from '../dock/command-bar'
import { startExport } from '../export/save-export'
import './recap.css'

function close() {
  floatingPanel.set(null)
  focusCommandBar()
}

/** Lies over the board without taking the command bar, and goes with the next command. */
export function RecapPanel({ recap }: { recap: RecapView }) {
  const { name, date, paragraphs, edited, omitted, summary } = recap
  return (
    <section className="recap panel stack" aria-label="Recap" tabIndex={0}>
      <div className="row">
        <div className="grow">
          <h2>{name}</h2>
          <small>{['The players’ recap', edited && 'in your words', date].filter(Boolean).join(' · ')}</small>
        </div>
        <button onClick={() => startExport({ format: 'recap' })}>Copy</button>
        <button onClick={() => openDialog({ kind: 'recap', first: recap })}>Edit…</button>
        <button onClick={() => startExport({})}>Export…</button>
        <button className="quiet icon" aria-label="Close" onClick={close}>
          <X />
        </button>
      </div>
      {paragraphs.map((text, index) => (
        <p key={index} className="prose">
          {text}
        </p>
      ))}
      <small>
        {summary}
        {omitted > 0 && ` To fit one Discord message, the recap leaves out ${plural(omitted, 'moment')}.`}
      </small>
    </section>
  )
}
