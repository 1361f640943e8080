import { app, nativeTheme, powerSaveBlocker, type BrowserWindow, type Event } from 'electron'
import { rules } from '../rules'
import { runningSession } from '../rules/campaign/sessions'
import { openOrCreate } from './campaigns'
import type { HandlerContext } from './handlers/context'
import { allHandlers } from './handlers'
import { IpcServer } from './ipc'
import { installMenu } from './menu'
import type { Preferences } from './preferences'
import { PlayersWindow } from './windows/players-window'
import { Workspace } from './workspace'

const AFTER_FIRST_PAINT_MS = 200

/** Keeps the display awake for as long as a session runs. */
function keepAwake(workspace: Workspace): () => void {
  let blocker: number | undefined
  return () => {
    const playing = workspace.current && runningSession(workspace.current.campaign.state)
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
  const server = new IpcServer(
    () => (window.isDestroyed() ? undefined : window.webContents),
    () => workspace.reportDamage(),
  )
  const context: HandlerContext = {
    workspace,
    window,
    tell: (name, message) => server.push(name, message),
  }
  server.serve(allHandlers(context))

  const players = new PlayersWindow(workspace, window)
  const stayAwake = keepAwake(workspace)
  workspace.onChange(() => {
    context.tell('view', workspace.view())
    setImmediate(() => {
      if (!window.isDestroyed()) players.update()
    })
  })
  window.webContents.once('did-finish-load', () =>
    setTimeout(() => {
      nativeTheme.themeSource = preferences.values.theme
      installMenu(context)
      workspace.onChange(stayAwake)
      stayAwake()
    }, AFTER_FIRST_PAINT_MS),
  )

  const { last } = preferences.values
  void workspace.change(async () => {
    if (path) await openOrCreate(workspace, path)
    else if (last) await workspace.open(last)
  })

  window.on('focus', () => void workspace.change(() => workspace.reportInterference()))

  // Every command is saved as it happens, so this only lets a backup or a save in flight finish.
  const closeFirst = (event: Event) => {
    event.preventDefault()
    if (!window.isDestroyed()) window.close()
  }
  app.on('before-quit', closeFirst)
  window.on('closed', async () => {
    try {
      await workspace.settled()
      await workspace.close()
    } finally {
      app.off('before-quit', closeFirst).quit()
    }
  })

  return (other) =>
    void workspace.change(async () => {
      const result = await openOrCreate(workspace, other)
      if (!result.ok) context.tell('intent', { show: 'message', text: result.error, failed: true })
    })
}
