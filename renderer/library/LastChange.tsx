import { useState } from 'react'
import { sendCommand } from '../app/intents'
import { useBoard } from '../app/state'

/** What was last saved, deleted or undone since the library was opened. It has its own place, so that it covers nothing. */
export function LastChange() {
  const { revision, stepped, result } = useBoard()
  const [openedAt] = useState(revision)
  const done = result?.kind === 'setup' ? result.title : null
  const text = revision === openedAt ? null : (stepped ?? done)
  return (
    <div className="last-change" aria-live="polite">
      {text && <span className="grow">{text}</span>}
      {text && !stepped && (
        <button className="small" onClick={() => void sendCommand({ verb: 'undo', args: {} })}>
          Undo that
        </button>
      )}
    </div>
  )
}
