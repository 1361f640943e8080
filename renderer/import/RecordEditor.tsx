import { Merge, Scissors } from 'lucide-react'
import { useState, type KeyboardEvent, type SyntheticEvent } from 'react'
import type { Correction, PreviewItem } from '../../shared/ipc/import'
import { TextInput } from '../forms/inputs'

interface Props {
  item: PreviewItem
  typed?: Record<string, string>
  onCorrect(correction: Correction): void
  onClose(): void
}

/** A spell or a row in its file's own words. What is typed takes effect at once. */
export function RecordEditor({ item: { key, name, fields = [], canJoin }, typed = {}, onCorrect, onClose }: Props) {
  const [cursor, setCursor] = useState(0)
  const text = typed.text ?? fields.find((field) => field.key === 'text')?.words ?? ''
  const [kept, cut] = [text.slice(0, cursor), text.slice(cursor)]

  function finish(correction: Correction) {
    onCorrect(correction)
    onClose()
  }

  function followCursor({ target }: SyntheticEvent) {
    if (target instanceof HTMLTextAreaElement) setCursor(target.selectionStart)
  }

  /** Left to the dialog, Enter would import and Escape would throw the preview away. */
  function closeOnKey(event: KeyboardEvent) {
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    onClose()
  }

  return (
    <div
      className="record-editor"
      role="group"
      aria-label={`Edit ${name}`}
      onKeyDown={closeOnKey}
      onSelect={followCursor}
    >
      {fields.map((field) => (
        <div className={field.key} key={field.key}>
          <TextInput
            label={field.label}
            long={field.key === 'text'}
            autoFocus={field.key === 'name'}
            value={typed[field.key] ?? field.words}
            onChange={(words) => onCorrect({ kind: 'retype', key, words: { [field.key]: words } })}
          />
        </div>
      ))}
      <div className="row actions">
        <button
          type="button"
          className="small"
          title="Click in the text where the next one starts"
          disabled={cursor === 0 || !cut.trim()}
          onClick={() => finish({ kind: 'split', key, kept, cut })}
        >
          <Scissors /> Split at the cursor
        </button>
        <button type="button" className="small" disabled={!canJoin} onClick={() => finish({ kind: 'join', key })}>
          <Merge /> Join to the one above
        </button>
      </div>
    </div>
  )
}
