import { Undo2 } from 'lucide-react'
import { useState, type KeyboardEvent } from 'react'
import type { ImportPreview } from '../../shared/ipc/import'
import { call } from '../app/bridge'
import { showNotice } from '../app/feedback'
import { closeDialog } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { ImportSettings } from './ImportSettings'
import { ListHeader } from './ListHeader'
import { Records } from './Records'
import { SkippedLines } from './SkippedLines'
import { useRevising } from './revising'
import './import.css'

/** Only the Import button imports. */
function ignoreEnter(event: KeyboardEvent) {
  if (
    event.key === 'Enter' &&
    !(event.target instanceof HTMLButtonElement || event.target instanceof HTMLTextAreaElement)
  )
    event.preventDefault()
}

export function ImportDialog({ first }: { first: ImportPreview }) {
  const revising = useRevising(first)
  const [isLeaving, setLeaving] = useState(false)
  const { error, attempt } = useAttempt()
  const { preview, choices, choose } = revising
  const { lists, shown, count, notes, action } = preview
  const list = lists.find(({ id }) => id === shown.list)
  const corrections = choices.corrections ?? []
  const leave = () => (corrections.length > 0 ? setLeaving(true) : closeDialog())

  async function submit() {
    if (!(await attempt(() => call('import:confirm', choices)))) return
    closeDialog()
    showNotice(`${action.replace(/^Import/, 'Imported')}. One undo takes it all back.`)
  }

  const question = (
    <>
      <p className="grow" role="alert">
        Your edits here are not imported yet. Throw them away?
      </p>
      {/* It takes the place of Cancel, so that a double click throws nothing away. */}
      <button key="keep" type="button" autoFocus onClick={() => setLeaving(false)}>
        Keep editing
      </button>
      <button type="button" className="danger" onClick={closeDialog}>
        Throw them away
      </button>
    </>
  )
  const footer = (
    <>
      {corrections.length > 0 && (
        <button type="button" onClick={() => choose({ corrections: corrections.slice(0, -1) })}>
          <Undo2 /> Undo the last edit
        </button>
      )}
      <div className="grow">
        <Alert message={error} />
      </div>
      <CancelButton onLeave={leave} />
      <button className="primary" data-first={count > 0 || undefined} disabled={count === 0}>
        {action}
      </button>
    </>
  )
  return (
    <Dialog
      title="Preview the import"
      subtitle={preview.source}
      footer={isLeaving ? question : footer}
      onSubmit={submit}
      onLeave={leave}
    >
      <div className="import-preview" onKeyDown={ignoreEnter}>
        <ImportSettings {...revising} />
        <div className="import-main">
          {list && <ListHeader {...revising} list={list} />}
          {count === 0 && <Alert message={['There is nothing to import.', ...notes].join(' ')} />}
          <div
            className="import-scroll"
            key={`${shown.list} ${shown.page}`}
            role="group"
            aria-label="What was found"
            tabIndex={0}
          >
            {list?.problem && count > 0 && <Alert message={list.problem} />}
            {[...(count > 0 ? notes : []), ...(list?.notes ?? [])].map((note) => (
              <p className="import-note" key={note}>
                {note}
              </p>
            ))}
            <SkippedLines skipped={preview.skipped} />
            <Records {...revising} />
          </div>
        </div>
      </div>
    </Dialog>
  )
}
