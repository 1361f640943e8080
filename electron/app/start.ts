import { app, nativeTheme, powerSaveBlocker, type BrowserWindow } from 'electron'
import { rules } from '../rules'
import { runningSession } from '../rules/core/sessions'
import { openOrCreate } from './campaigns'
import type { Shell } from './dialogs'
import { allHandlers } from './handlers'
import { push, serve } from './ipc'
import { installMenu } from './menu'
import type { Preferences } from './preferences'
import { PlayersWindow } from './windows/players-window'
import { Workspace } from './workspace'

/** Keeps the display awake for as long as a session runs. */
function keepAwake(workspace: Workspace): () => void {
  let blocker: number | undefined
  return () => {
    const playing = workspace.desk && runningSession(workspace.desk.campaign.state)
    if (playing) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker)
      blocker = undefined
    }
  }
}

/** Puts the rules and the campaign behind a window that is already loading. Returns the way to open another path. */
export function start(
  window: BrowserWindow,
  preferences: Preferences,
  path: string | undefined,
): (path: string) => void {
  const workspace = new Workspace(rules, app.getPath('userData'), preferences)
  const gm = () => (window.isDestroyed() ? undefined : window.webContents)
  const shell: Shell = { workspace, window, tell: (name, message) => push(gm(), name, message) }
  serve(gm, allHandlers(shell))
  const { last } = preferences.values
  const opened = workspace.change(async () => (path ? openOrCreate(workspace, path) : last && workspace.open(last)))

  void opened.finally(() => {
    const players = new PlayersWindow(workspace)
    const stayAwake = keepAwake(workspace)
    workspace.onChange(() => {
      shell.tell('view', workspace.view())
      if (window.isDestroyed()) return
      players.update()
      stayAwake()
    })
    window.webContents.once('did-finish-load', () => {
      nativeTheme.themeSource = preferences.values.theme
      installMenu(shell)
      stayAwake()
    })
  })

  // Every command is saved as it happens, so this only lets a backup or a save in flight finish.
  window.on('closed', () => void workspace.settled().finally(() => app.exit()))
  app.on('before-quit', (event) => {
    event.preventDefault()
    if (!window.isDestroyed()) window.close()
  })

  return (other) =>
    void workspace.change(async () => {
      const result = await openOrCreate(workspace, other)
      if (!result.ok) shell.tell('intent', { show: 'message', text: result.error, failed: true })
    })
}
