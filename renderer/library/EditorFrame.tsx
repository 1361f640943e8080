import type { FormEvent, ReactNode } from 'react'
import type { GameInfo } from '../../shared/fields'
import type { LibraryEntry } from '../../shared/ipc/library'
import type { Result } from '../../shared/result'
import { listOf } from '../../shared/text'
import { call } from '../app/bridge'
import { announce, closeOverlay, overlay, tell } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { accent } from '../ui/accent'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import type { Work } from '../forms/use-draft'

export interface EditorProps<Entry> {
  entry: Entry
  games: GameInfo[]
  onSaved(id: string): void
}

interface Props {
  entry: LibraryEntry
  game: GameInfo | undefined
  work: Work
  save(): Promise<Result<string>>
  onSaved(id: string): void
  buttons?: ReactNode
  children: ReactNode
}

/** What the spell and table editors share: the heading, saving, duplicating and deleting. */
export function EditorFrame({ entry, game, work, save, onSaved, buttons, children }: Props) {
  const { id, name } = 'spell' in entry ? entry.spell : entry.table
  const kind = 'spell' in entry ? 'spell' : 'table'
  const users = listOf(entry.usedBy)
  const { error, attempt } = useAttempt()

  async function keep(request: () => Promise<Result<string>>) {
    const saved = await attempt(request)
    if (!saved) return
    if (request === save) work.forget()
    onSaved(saved.value)
  }

  async function remove() {
    closeOverlay()
    const deleted = await call('library:delete', id)
    announce(deleted)
    if (deleted.ok) tell(`${name} is deleted. Undo brings it back.`)
  }

  function askToRemove() {
    if (!users) return void remove()
    const footer = (
      <>
        <CancelButton />
        <button className="danger">Delete it anyway</button>
      </>
    )
    overlay.set(
      <Dialog title={`Delete ${name}?`} width="narrow" footer={footer} onSubmit={remove}>
        <p>
          {kind === 'spell'
            ? `It is known by ${users}, and would be forgotten.`
            : `It is the campaign’s ${users}. Without it, you roll and look the result up in your book.`}
        </p>
      </Dialog>,
    )
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    void keep(save)
  }

  return (
    <form
      className="editor"
      data-unsaved={work.changed || undefined}
      onSubmit={submit}
      noValidate
      {...accent(game?.hue)}
    >
      <div className="editor-body stack">
        <div className="row">
          <h2 className="grow clipped">{name || `New ${kind}`}</h2>
          {users && <span className="badge">{kind === 'spell' ? `Known by ${users}` : `In use: ${users}`}</span>}
          <span className="badge">{entry.origin}</span>
          {id && work.changed && <span className="badge warning">Unsaved changes</span>}
        </div>
        {children}
      </div>
      <div className="editor-foot stack">
        <Alert message={error} />
        <div className="row">
          <button className="primary" disabled={!work.changed}>
            Save
          </button>
          {work.changed && (
            <button type="button" onClick={work.discard}>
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
