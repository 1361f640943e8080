import { useEffect, type FormEvent, type ReactNode } from 'react'
import type { Catalogue } from '../../shared/commands'
import type { GameInfo } from '../../shared/fields'
import type { LibraryEntry } from '../../shared/ipc/library'
import type { Result } from '../../shared/result'
import { listOf } from '../../shared/text'
import { call } from '../app/bridge'
import { draftsOf } from '../app/drafts'
import { editorIsUnsaved, openDialog, useBoard } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { accent } from '../ui/accent'
import { Alert } from '../ui/Alert'
import type { DraftStatus } from '../forms/use-draft'
import { contentOf, deleteEntry } from './DeleteDialog'

export interface EditorProps<Entry> {
  entry: Entry
  catalogue: Catalogue
  onSaved(id: string, game: string): void
}

interface Props {
  entry: LibraryEntry
  game: GameInfo | undefined
  status: DraftStatus
  save(): Promise<Result<string>>
  onSaved(id: string): void
  buttons?: ReactNode
  children: ReactNode
}

/** What the spell and table editors share: the heading, saving, duplicating and deleting. */
export function EditorFrame({ entry, game, status, save, onSaved, buttons, children }: Props) {
  const { id, name } = contentOf(entry)
  const kind = 'spell' in entry ? 'spell' : 'table'
  const drafts = draftsOf(useBoard())
  const users = listOf(entry.usedBy)
  const students = listOf(entry.studiedBy)
  const { error, attempt } = useAttempt()

  useEffect(() => {
    editorIsUnsaved.set(status.changed)
    return () => editorIsUnsaved.set(false)
  }, [status.changed])

  async function keep(request: () => Promise<Result<string>>) {
    const saved = await attempt(request)
    if (!saved) return
    if (request === save) status.forget()
    onSaved(saved.value)
  }

  function askToRemove() {
    if (users || students || entry.linkedFrom.length > 0) openDialog({ kind: 'delete', entry })
    else void deleteEntry(entry, drafts)
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    void keep(save)
  }

  return (
    <form className="editor" onSubmit={submit} noValidate {...accent(game?.hue)}>
      <div className="editor-body stack">
        <div className="row">
          <h2 className="grow clipped">{name || `New ${kind}`}</h2>
          {users && <span className="badge">{kind === 'spell' ? `Known by ${users}` : `In use: ${users}`}</span>}
          {students && <span className="badge">Being studied by {students}</span>}
          <span className="badge">{entry.origin}</span>
          {id && status.changed && <span className="badge warning">Unsaved changes</span>}
        </div>
        {children}
      </div>
      <div className="editor-foot stack">
        <Alert message={error} />
        <div className="row">
          <button className="primary" disabled={!status.changed}>
            Save
          </button>
          {status.changed && (
            <button type="button" onClick={status.discard}>
              Discard changes
            </button>
          )}
          {buttons}
          <span className="grow" />
          {id && (
            <button type="button" onClick={() => void keep(() => call('library:duplicate', id))}>
              Duplicate
            </button>
          )}
          {id && (
            <button type="button" className="danger" onClick={askToRemove}>
              Delete
            </button>
          )}
        </div>
      </div>
    </form>
  )
}
