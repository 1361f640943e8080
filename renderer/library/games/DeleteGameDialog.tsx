import { call } from '../../app/bridge'
import { draftsOf } from '../../app/drafts'
import { showOutcome } from '../../app/feedback'
import { closeDialog, useBoard } from '../../app/state'
import { CancelButton, Dialog } from '../../ui/Dialog'

export function DeleteGameDialog({ id, name, losses }: { id: string; name: string; losses: string[] }) {
  const drafts = draftsOf(useBoard())
  async function remove() {
    closeDialog()
    const deleted = await call('games:delete', id)
    if (deleted.ok) drafts.delete(`game ${id}`)
    showOutcome(deleted)
  }
  const footer = (
    <>
      <CancelButton />
      <button className="danger">Delete it</button>
    </>
  )
  return (
    <Dialog title={`Delete ${name}?`} width="narrow" footer={footer} onSubmit={remove}>
      {losses.map((loss, index) => (
        <p key={index}>{loss}.</p>
      ))}
      <small>Undo brings it all back.</small>
    </Dialog>
  )
}
