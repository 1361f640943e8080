import { useState } from 'react'
import type { ImportChoices, ImportPreview } from '../../shared/ipc/import'
import { plural } from '../../shared/text'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { showNotice } from '../app/feedback'
import { closeDialog } from '../app/state'
import { Checkbox, FieldInputs, Select } from '../forms/inputs'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import './import.css'

const DUPLICATES = [
  { id: 'skip', label: 'Skip them' },
  { id: 'replace', label: 'Replace the ones I have' },
  { id: 'keep', label: 'Keep both' },
] as const

type ChoicesProps = { preview: ImportPreview; choices: ImportChoices; onChange(choices: ImportChoices): void }

function Choices({ preview, choices, onChange }: ChoicesProps) {
  const games = useQuery('play:catalogue', null)?.games ?? []
  const { game, columns, duplicates, consequences, defaultFields } = preview
  const choose = (changes: ImportChoices) => onChange({ ...choices, ...changes })
  return (
    <div className="import-choices">
      {game !== null && (
        <Select
          label="Game"
          options={games.map(({ id, name }) => ({ id, label: name }))}
          value={game}
          onChange={(id) => choose({ game: id, columns: undefined, defaults: undefined })}
        />
      )}
      {duplicates.count > 0 && (
        <Select
          label={plural(duplicates.count, 'duplicate')}
          options={[...DUPLICATES]}
          value={duplicates.choice}
          onChange={(id) => choose({ duplicates: DUPLICATES.find((each) => each.id === id)?.id })}
        />
      )}
      {consequences.count > 0 && (
        <Checkbox
          label={`Take the timers and damage worded in ${plural(consequences.count, 'row')}`}
          value={consequences.taken}
          onChange={(taken) => choose({ consequences: taken })}
        />
      )}
      {columns.length > 0 && <h3>Columns</h3>}
      {columns.map(({ header, sample, field }, index) => (
        <Select
          key={index}
          label={header || `Column ${index + 1}`}
          hint={sample.slice(0, 40)}
          none="Leave it out"
          options={preview.columnOptions.filter(({ id }) => id)}
          value={field}
          onChange={(id) => choose({ columns: columns.map((column) => column.field).with(index, id) })}
        />
      ))}
      {defaultFields.length > 0 && <h3>Where a spell does not say</h3>}
      <FieldInputs
        fields={defaultFields}
        values={{ ...preview.defaults, ...choices.defaults }}
        onChange={(key, value) => choose({ defaults: { ...choices.defaults, [key]: value } })}
      />
    </div>
  )
}

function Findings({ preview: { items, skipped, skippedCount, notes, count } }: { preview: ImportPreview }) {
  return (
    <div className="stack">
      {count === 0 ? (
        <Alert message={['There is nothing to import.', ...notes].join(' ')} />
      ) : (
        notes.map((note) => <small key={note}>{note}</small>)
      )}
      {skippedCount > 0 && (
        <div className="skipped" tabIndex={0}>
          <b>{plural(skippedCount, 'row')} skipped</b>
          {skipped.map(({ where, reason }, index) => (
            <p key={index}>
              {where}: {reason}
            </p>
          ))}
        </div>
      )}
      <ul className="found" tabIndex={0}>
        {items.map(({ lead, name, detail, heading, duplicate }, index) => (
          <li key={index} className={heading ? 'heading' : undefined}>
            <small className="clipped">{lead}</small>
            <b className="clipped">{name}</b>
            <small className="clipped" title={detail}>
              {duplicate && <span className="badge warning">duplicate</span>} {detail}
            </small>
          </li>
        ))}
      </ul>
    </div>
  )
}

export function ImportDialog({ first }: { first: ImportPreview }) {
  const [choices, setChoices] = useState<ImportChoices>()
  const revised = useQuery('import:revise', choices)
  const preview = (revised?.ok && revised.value) || first
  const { error, attempt } = useAttempt()

  async function submit() {
    if (!(await attempt(() => call('import:confirm', choices ?? {})))) return
    closeDialog()
    showNotice(`${preview.action.replace(/^Import/, 'Imported')}. One undo takes it all back.`)
  }

  const footer = (
    <>
      <div className="grow">
        <Alert message={error} />
      </div>
      <CancelButton />
      <button className="primary" data-first={preview.count > 0 || undefined} disabled={preview.count === 0}>
        {preview.action}
      </button>
    </>
  )
  return (
    <Dialog title="Preview the import" subtitle={preview.source} width="wide" footer={footer} onSubmit={submit}>
      <div className="columns">
        <Choices preview={preview} choices={choices ?? {}} onChange={setChoices} />
        <Findings preview={preview} />
      </div>
    </Dialog>
  )
}
