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

const bringIntoSight = (editor: HTMLElement | null) => void editor?.scrollIntoView({ block: 'nearest' })

/** A spell or a row in its file's own words. What is typed takes effect at once. */
export function RecordEditor({ item: { key, name, fields = [], above }, typed = {}, onCorrect, onClose }: Props) {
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

  function closeOnKey(event: KeyboardEvent) {
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    event.stopPropagation()
    onClose()
  }

  return (
    <div
      ref={bringIntoSight}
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
        {above && (
          <button type="button" className="small" onClick={() => finish({ kind: 'join', key })}>
            <Merge /> <span className="clipped">Join to {above.name || 'the one above'}</span>
          </button>
        )}
      </div>
    </div>
  )
}
