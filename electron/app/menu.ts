import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { RequestFor } from '../../shared/ipc/contract'
import type { Intent } from '../../shared/ipc/play'
import { messageOf } from '../../shared/result'
import type { HandlerContext } from './handlers/context'
import { doCampaign } from './handlers/campaigns'

const SEPARATOR: Item = { type: 'separator' }

export function installMenu(context: HandlerContext): void {
  const mac = process.platform === 'darwin'
  // The page acts on these keys itself, since what they mean depends on its focus. The menu only shows them.
  const showing = (label: string, intent: Intent, accelerator?: string): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => context.tell('intent', intent),
  })
  const doing = (label: string, what: RequestFor<'campaign:do'>, accelerator?: string): Item => ({
    label,
    accelerator,
    async click() {
      const result = await doCampaign(context, what).catch((error: unknown) => ({
        ok: false as const,
        error: messageOf(error),
      }))
      const text = result.ok ? result.value : result.error
      if (text) context.tell('intent', { show: 'message', text, failed: !result.ok })
    },
  })

  const file: Item[] = [
    doing('New Campaign…', 'new', 'CmdOrCtrl+N'),
    doing('Open…', 'open', 'CmdOrCtrl+O'),
    showing('Recent and Rename…', { show: 'campaign' }),
    doing('Save a Copy…', 'saveCopy', 'CmdOrCtrl+Shift+S'),
    showing('Backups…', { show: 'backups' }),
    SEPARATOR,
    showing('Import…', { show: 'import' }, 'CmdOrCtrl+I'),
    showing('Export…', { show: 'export' }, 'CmdOrCtrl+E'),
    SEPARATOR,
    doing('Close Campaign', 'close'),
    { role: mac ? 'close' : 'quit' },
  ]
  const edit: Item[] = [
    showing('Undo', { show: 'undo' }, 'CmdOrCtrl+Z'),
    showing('Redo', { show: 'redo' }, 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    SEPARATOR,
    showing('Settings', { show: 'settings' }, 'CmdOrCtrl+,'),
  ]
  const view: Item[] = [
    showing('Board', { show: 'board' }, 'CmdOrCtrl+1'),
    showing('Log', { show: 'log' }, 'CmdOrCtrl+2'),
    showing('Library', { show: 'library' }, 'CmdOrCtrl+3'),
    showing('Command Bar', { show: 'command' }, 'CmdOrCtrl+K'),
    SEPARATOR,
    showing('Players’ Screen…', { show: 'players' }),
    showing('Blank the Players’ Screen', { show: 'blank' }, 'F9'),
    SEPARATOR,
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
    ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...(mac ? [{ role: 'windowMenu' } as const] : []),
      { role: 'help', submenu: [showing('Commands and Shortcuts', { show: 'help' }, 'F1')] },
    ]),
  )
}
