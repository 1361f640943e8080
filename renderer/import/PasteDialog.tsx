import { useState } from 'react'
import { call } from '../app/bridge'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { previewImport } from './read-import'
import './import.css'

export function PasteDialog() {
  const [text, setText] = useState('')
  const { error, attempt } = useAttempt()

  async function submit() {
    const read = await attempt(() => call('import:text', text))
    if (read) previewImport(read)
  }

  const footer = (
    <>
      <CancelButton />
      <button className="primary" disabled={!text.trim()}>
        Preview
      </button>
    </>
  )
  return (
    <Dialog
      title="Paste spells or a table"
      subtitle="Cells from a spreadsheet, a Markdown table, spell descriptions, or numbered lines from a PDF."
      footer={footer}
      onSubmit={submit}
    >
      <textarea
        className="pasted"
        aria-label="Text to import"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Alert message={error} />
    </Dialog>
  )
}
