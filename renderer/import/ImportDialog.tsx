import { Undo2 } from 'lucide-react'
import { useState } from 'react'
import type { ImportChoices, ImportPreview } from '../../shared/ipc/import'
import { call } from '../app/bridge'
import { showNotice } from '../app/feedback'
import { useQuery } from '../app/queries'
import { closeDialog } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { ImportSettings } from './ImportSettings'
import { ListHeader } from './ListHeader'
import { Records } from './Records'
import { SkippedLines } from './SkippedLines'
import type { Revising } from './revising'
import './import.css'

export function ImportDialog({ first }: { first: ImportPreview }) {
  const [choices, setChoices] = useState<ImportChoices>()
  const revised = useQuery('import:revise', choices)
  const preview = (revised?.ok && revised.value) || first
  const { error, attempt } = useAttempt()
  const { lists, shown, count, notes, action } = preview
  const list = lists.find(({ id }) => id === shown.list)
  // The list in sight stays in sight, whatever a change does to the order of the lists.
  const view = { list: shown.list, page: shown.page, onlyMarked: shown.onlyMarked }
  const revising: Revising = {
    preview,
    choices: { view, ...choices },
    choose: (changes) => setChoices({ view, ...choices, ...changes }),
  }

  async function submit() {
    if (!(await attempt(() => call('import:confirm', choices ?? {})))) return
    closeDialog()
    showNotice(`${action.replace(/^Import/, 'Imported')}. One undo takes it all back.`)
  }

  const corrections = choices?.corrections ?? []
  const footer = (
    <>
      {corrections.length > 0 && (
        <button type="button" onClick={() => revising.choose({ corrections: corrections.slice(0, -1) })}>
          <Undo2 /> Undo the last edit
        </button>
      )}
      <div className="grow">
        <Alert message={error} />
      </div>
      <CancelButton />
      <button className="primary" data-first={count > 0 || undefined} disabled={count === 0}>
        {action}
      </button>
    </>
  )
  return (
    <Dialog title="Preview the import" subtitle={preview.source} footer={footer} onSubmit={submit}>
      <div className="import-preview">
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
