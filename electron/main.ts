import { join, resolve } from 'node:path'
import { app, Menu } from 'electron'
import { Preferences } from './app/preferences'
import { openGmWindow } from './app/windows/gm-window'
import { lockDown } from './app/windows/lockdown'
import { declareScheme, servePages } from './app/windows/pages'
import { SWITCHES } from './app/windows/switches'

/** The campaign named on a command line. Unpackaged, the first name there is the app's own. */
function campaignIn(argv: string[], folder: string): string | undefined {
  const [path] = argv.filter((word) => !word.startsWith('-')).slice(app.isPackaged ? 1 : 2)
  return path && resolve(folder, path)
}

let requested = campaignIn(process.argv, process.cwd())
/** Until the app has started, a path is only remembered. */
let open = (path: string): void => {
  requested = path
}

async function launch(): Promise<void> {
  lockDown()
  servePages()
  const preferences = new Preferences(join(app.getPath('userData'), 'preferences.json'))
  const window = openGmWindow(preferences)
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isDestroyed()) return
    const { path } = data as { path?: unknown }
    if (typeof path === 'string') open(path)
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  // The window's process starts on another core while the rules and the campaign load here.
  const { start } = await import('./app/start')
  open = start(window, preferences, requested)
}

if (app.requestSingleInstanceLock({ path: requested })) {
  declareScheme()
  for (const [name, value] of Object.entries(SWITCHES)) app.commandLine.appendSwitch(name, value)
  Menu.setApplicationMenu(null)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open(path)
  })
  // Closing the window ends the app only once the last write is done.
  app.on('window-all-closed', () => {})
  void app.whenReady().then(launch)
} else app.exit()
