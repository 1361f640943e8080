import { importFiles } from '../import/read-import'
import { call, pathOf } from './bridge'
import { refusal, showOutcome } from './feedback'
import { view } from './state'

async function receive(files: File[]): Promise<void> {
  const [first] = files
  if (!first) return
  if (/\.spellwarden$/i.test(first.name)) return showOutcome(await call('campaign:open', pathOf(first)))
  if (!view.get()?.board)
    return refusal.set({ error: `“${first.name}” is not a campaign. To import it, open a campaign first.` })
  await importFiles(files)
}

/** A campaign dropped on the window opens, and any other file is imported. */
export function listenForDrops(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length > 0) event.preventDefault()
    void receive(files)
  })
}
