import { useState } from 'react'
import { EXPORT_FORMATS } from '../../shared/formats'
import type { ExportRequest } from '../../shared/ipc/exports'
import { plural } from '../../shared/text'
import { call } from '../app/bridge'
import { saveExport } from './save-export'
import { useQuery } from '../app/queries'
import { closeDialog, useBoard } from '../app/state'
import { Select } from '../forms/inputs'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import './export.css'

const EDITIONS = [
  { id: 'gm', label: 'GM’s: everything' },
  { id: 'players', label: 'Players’: no secrets' },
]

export function ExportDialog() {
  const current = useBoard().session?.number ?? 1
  const [request, setRequest] = useState<ExportRequest>({
    format: 'markdown',
    sessions: [current, current],
    edition: EXPORT_FORMATS[0].edition,
    part: 0,
  })
  const { format, edition, part = 0 } = request
  const [first, last] = request.sessions ?? [current, current]
  const reply = useQuery('export:preview', request)
  const preview = reply?.ok ? reply.value : undefined
  const { error, attempt } = useAttempt()
  const sessions = Array.from({ length: current }, (_, index) => ({
    id: String(current - index),
    label: `Session ${current - index}`,
  }))
  const choose = (changes: Partial<ExportRequest>) => setRequest({ ...request, part: 0, ...changes })
  const [wantsNoSecrets, setWantsNoSecrets] = useState(false)
  const parts = preview?.parts ?? 0

  /** A format brings its own edition, but never brings back secrets that the GM has asked to leave out. */
  function chooseFormat({ id, edition: usual }: (typeof EXPORT_FORMATS)[number]) {
    choose({ format: id, edition: wantsNoSecrets ? 'players' : usual })
  }

  function chooseEdition(id: string) {
    setWantsNoSecrets(id !== 'gm')
    choose({ edition: id === 'gm' ? 'gm' : 'players' })
  }

  async function submit() {
    if (format === 'discord' && part + 1 < parts) {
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
        {preview?.cut && '; the preview shows the start'}
      </small>
      <CancelButton />
      <button className="primary" disabled={!preview}>
        {format !== 'discord' ? 'Save…' : parts > 1 ? `Copy message ${part + 1} of ${parts}` : 'Copy'}
      </button>
    </>
  )
  return (
    <Dialog title="Export" width="wide" footer={footer} onSubmit={submit}>
      <div className="columns lopsided">
        <div className="stack">
          <div role="radiogroup" aria-label="Format">
            {EXPORT_FORMATS.map((each) => (
              <label key={each.id} className="checkbox" title={each.hint}>
                <input type="radio" name="format" checked={each.id === format} onChange={() => chooseFormat(each)} />{' '}
                {each.label}
              </label>
            ))}
          </div>
          <small>{EXPORT_FORMATS.find(({ id }) => id === format)?.hint}</small>
          <Select label="Edition" options={EDITIONS} value={edition} onChange={chooseEdition} />
          {format !== 'party' && (
            <>
              <Select
                label="From"
                options={sessions}
                value={String(first)}
                onChange={(id) => choose({ sessions: [Number(id), Math.max(last, Number(id))] })}
              />
              <Select
                label="To"
                options={sessions}
                value={String(Math.min(last, current))}
                onChange={(id) => choose({ sessions: [Math.min(first, Number(id)), Number(id)] })}
              />
              <button type="button" onClick={() => choose({ sessions: [1, current + 1] })}>
                Everything
              </button>
            </>
          )}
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
