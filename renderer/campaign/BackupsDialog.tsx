import { useState } from 'react'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { showNotice } from '../app/feedback'
import { closeDialog } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { wordDate } from '../ui/dates'
import { CancelButton, Dialog } from '../ui/Dialog'
import './campaign.css'

const OCCASIONS: Record<string, string> = {
  'session-start': 'as a session started',
  'session-end': 'as a session ended',
  play: 'during play',
  closing: 'on closing',
}

export function BackupsDialog() {
  const backups = useQuery('backup:list', null)
  const [picked, setPicked] = useState<string>()
  const chosen = picked ?? backups?.[0]?.name
  const holds = useQuery('backup:describe', chosen)
  const { error, attempt } = useAttempt()

  async function restore() {
    if (!chosen || !(await attempt(() => call('backup:restore', chosen)))) return
    closeDialog()
    showNotice('Restored. What you had before is kept as a backup.')
  }

  const footer = (
    <>
      <small className="grow">The campaign as it is now is backed up first.</small>
      <CancelButton />
      <button className="primary" disabled={!holds?.ok}>
        Restore this backup
      </button>
    </>
  )
  return (
    <Dialog
      title="Backups"
      subtitle="Taken as a session starts and ends, on closing, and every 15 minutes of play."
      footer={footer}
      onSubmit={restore}
    >
      {backups?.length === 0 && (
        <p className="empty">There are no backups yet. The first is made when you start to play.</p>
      )}
      <div className="columns">
        <div className="backups" role="radiogroup" aria-label="Backups">
          {backups?.map(({ name, date, occasion }) => (
            <label key={name} className="checkbox">
              <input type="radio" name="backup" checked={name === chosen} onChange={() => setPicked(name)} />
              <span>
                {wordDate(date)} <small>{OCCASIONS[occasion] ?? occasion.replace('-', ' ')}</small>
              </span>
            </label>
          ))}
        </div>
        {holds?.ok && (
          <div className="stack holds">
            <h3>In this backup</h3>
            {holds.value.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
      </div>
      <Alert message={error ?? (holds && !holds.ok ? holds.error : null)} />
    </Dialog>
  )
}
