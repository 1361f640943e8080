import { useState } from 'react'
import { EXPORT_FORMATS, type ExportFormat } from '../../shared/formats'
import type { ExportRequest } from '../../shared/ipc/exports'
import { plural } from '../../shared/text'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { closeDialog } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { ExportOptions } from './ExportOptions'
import { saveExport, sessionsInView } from './save-export'
import './export.css'

export function ExportDialog() {
  const [request, setRequest] = useState<ExportRequest>({
    format: 'markdown',
    sessions: sessionsInView(),
    edition: 'gm',
    part: 0,
  })
  const [wantsNoSecrets, setWantsNoSecrets] = useState(false)
  const { part = 0 } = request
  const format = EXPORT_FORMATS.find(({ id }) => id === request.format)
  const choices = useQuery('export:choices', request.edition)
  const reply = useQuery('export:preview', request)
  const preview = reply?.ok ? reply.value : undefined
  const parts = preview?.parts ?? 0
  const { error, attempt } = useAttempt()

  function choose(changes: Partial<ExportRequest>) {
    if (changes.edition) setWantsNoSecrets(changes.edition === 'players')
    setRequest({ ...request, part: 0, ...changes })
  }

  /** A format brings its own edition, but never brings back secrets that the GM has asked to leave out. */
  function chooseFormat({ id, edition }: ExportFormat) {
    setRequest({ ...request, part: 0, format: id, edition: wantsNoSecrets ? 'players' : edition })
  }

  async function submit() {
    if (part + 1 < parts) {
      if (await attempt(() => call('export:save', request))) choose({ part: part + 1 })
      return
    }
    closeDialog()
    await saveExport(request)
  }

  const footer = (
    <>
      <small className="grow">
        {preview?.entries ? plural(preview.entries, 'entry', 'entries') : ''}
        {preview?.cut && 'The preview shows only the start'}
      </small>
      <CancelButton />
      <button className="primary" disabled={!preview}>
        {format?.extension ? 'Save…' : parts > 1 ? `Copy message ${part + 1} of ${parts}` : 'Copy'}
      </button>
    </>
  )
  return (
    <Dialog title="Export" width="wide" footer={footer} onSubmit={submit}>
      <div className="export-columns">
        <div role="radiogroup" aria-label="Format">
          {EXPORT_FORMATS.map((each) => (
            <label key={each.id} className="checkbox" title={each.hint}>
              <input
                type="radio"
                name="format"
                checked={each === format}
                data-first={each === format || undefined}
                onChange={() => chooseFormat(each)}
              />{' '}
              {each.label}
            </label>
          ))}
        </div>
        <div className="stack">
          <small>{format?.hint}</small>
          {choices && <ExportOptions request={request} choices={choices} choose={choose} />}
        </div>
        {preview?.page ? (
          <iframe className="export-preview" title="Preview" sandbox="" src={preview.page} />
        ) : (
          <pre className="export-preview" tabIndex={0} role="document" aria-label="Preview">
            {preview?.text}
          </pre>
        )}
      </div>
      <Alert message={error ?? (reply && !reply.ok ? reply.error : null)} />
    </Dialog>
  )
}
