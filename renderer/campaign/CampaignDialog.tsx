import { useState } from 'react'
import type { RequestFor } from '../../shared/ipc/contract'
import { call } from '../app/bridge'
import { useSignal } from '../app/signal'
import { showOutcome } from '../app/feedback'
import { closeDialog, useBoard, view } from '../app/state'
import { TextInput } from '../forms/inputs'
import { useAttempt } from '../forms/use-attempt'
import { BackupOffer } from '../start/BackupOffer'
import { RecentList } from '../start/RecentList'
import { Alert } from '../ui/Alert'
import { Dialog } from '../ui/Dialog'
import './campaign.css'

const BUTTONS: [RequestFor<'campaign:do'>, string][] = [
  ['showFile', 'Show the file'],
  ['saveCopy', 'Save a copy…'],
  ['close', 'Close campaign'],
  ['open', 'Open…'],
  ['new', 'New…'],
]

export function CampaignDialog() {
  const board = useBoard()
  const others = useSignal(view)?.recent.filter(({ path }) => path !== board.path) ?? []
  const [name, setName] = useState(board.name)
  const { error, attempt } = useAttempt()

  async function perform(what: RequestFor<'campaign:do'>) {
    const done = await attempt(() => call('campaign:do', what))
    if (!done?.value) return
    showOutcome(done)
    closeDialog()
  }

  const footer = BUTTONS.map(([what, label]) => (
    <button key={what} type="button" onClick={() => void perform(what)}>
      {label}
    </button>
  ))
  return (
    <Dialog
      title="Campaigns"
      subtitle={`Saved as you play, in ${board.path}`}
      footer={footer}
      onSubmit={() => void attempt(() => call('campaign:rename', name))}
    >
      <div className="rename">
        <TextInput label="Name" value={name} onChange={setName} />
        <button disabled={name === board.name || !name.trim()}>Rename</button>
      </div>
      <Alert message={error}>
        <BackupOffer alert={error} />
      </Alert>
      <RecentList recent={others} onOpened={(result) => void attempt(async () => result)} />
    </Dialog>
  )
}
