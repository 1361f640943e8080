import type { LibraryEntry } from '../../shared/ipc/library'
import { listOf } from '../../shared/text'
import { call } from '../app/bridge'
import { draftsOf, type Drafts } from '../app/drafts'
import { showOutcome } from '../app/feedback'
import { closeDialog, useBoard } from '../app/state'
import { CancelButton, Dialog } from '../ui/Dialog'

export const contentOf = (entry: LibraryEntry) => ('spell' in entry ? entry.spell : entry.table)

export async function deleteEntry(entry: LibraryEntry, drafts: Drafts): Promise<void> {
  const { id } = contentOf(entry)
  closeDialog()
  const deleted = await call('library:delete', id)
  if (deleted.ok) drafts.delete(id)
  showOutcome(deleted)
}

export function DeleteDialog({ entry }: { entry: LibraryEntry }) {
  const drafts = draftsOf(useBoard())
  const users = listOf(entry.usedBy)
  const students = listOf(entry.studiedBy)
  const footer = (
    <>
      <CancelButton />
      <button className="danger">Delete it anyway</button>
    </>
  )
  return (
    <Dialog
      title={`Delete ${contentOf(entry).name}?`}
      width="narrow"
      footer={footer}
      onSubmit={() => deleteEntry(entry, drafts)}
    >
      {'spell' in entry && users && <p>It is known by {users}, and would be forgotten.</p>}
      {students && <p>It is being studied by {students}, and that study would end.</p>}
      {entry.linkedFrom.length > 0 && <p>Rolls are sent on to it from {listOf(entry.linkedFrom)}.</p>}
      {'table' in entry && users && (
        <p>It is the campaign’s {users}. Without it, you roll and look the result up in your book.</p>
      )}
    </Dialog>
  )
}
