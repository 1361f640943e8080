import { dialog, type BrowserWindow } from 'electron'
import { listOf } from '../../shared/text'

const [GO_BACK, QUIT] = [0, 1]

/** Asks before the window closes on changes that an editor holds. Returns the way to say what those are. */
export function guardUnsavedWork(window: BrowserWindow): (names: string[]) => void {
  let unsaved: string[] = []
  let isAsking = false

  async function ask(): Promise<void> {
    isAsking = true
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      title: 'Spellwarden',
      message: `Your changes to ${listOf(unsaved)} are not saved.`,
      detail: 'They will be lost if you quit now. Everything else is saved.',
      buttons: ['Go back', 'Quit without saving'],
      defaultId: GO_BACK,
      cancelId: GO_BACK,
    })
    isAsking = false
    if (response !== QUIT || window.isDestroyed()) return
    unsaved = []
    window.close()
  }

  window.on('close', (event) => {
    if (unsaved.length === 0) return
    event.preventDefault()
    if (!isAsking) void ask()
  })
  // The changes were in the page, and went with it.
  window.webContents.on('render-process-gone', () => (unsaved = []))
  return (names) => {
    unsaved = names
  }
}
