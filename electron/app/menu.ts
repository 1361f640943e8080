import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { RequestFor } from '../../shared/ipc/contract'
import type { Intent } from '../../shared/ipc/play'
import { messageOf } from '../../shared/result'
import { SHORTCUTS } from '../../shared/shortcuts'
import type { HandlerContext } from './handlers/context'
import { doCampaign } from './handlers/campaigns'

const SEPARATOR: Item = { type: 'separator' }

const acceleratorOf = (name: string) => SHORTCUTS[name]?.keys[0]

export function installMenu(context: HandlerContext): void {
  const mac = process.platform === 'darwin'
  // The page acts on these keys itself. The menu only shows them.
  const showing = (label: string, intent: Intent): Item => ({
    label,
    accelerator: acceleratorOf(intent.show),
    registerAccelerator: false,
    click: () => context.tell('intent', intent),
  })
  const doing = (label: string, what: RequestFor<'campaign:do'>): Item => ({
    label,
    accelerator: acceleratorOf(what),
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
    doing('New Campaign…', 'new'),
    doing('Open…', 'open'),
    showing('Recent and Rename…', { show: 'campaign' }),
    doing('Save a Copy…', 'saveCopy'),
    showing('Backups…', { show: 'backups' }),
    SEPARATOR,
    showing('Import…', { show: 'import' }),
    showing('Export…', { show: 'export' }),
    SEPARATOR,
    doing('Close Campaign', 'close'),
    { role: mac ? 'close' : 'quit' },
  ]
  const edit: Item[] = [
    showing('Undo', { show: 'undo' }),
    showing('Redo', { show: 'redo' }),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    SEPARATOR,
    showing('Settings', { show: 'settings' }),
  ]
  const view: Item[] = [
    showing('Board', { show: 'board' }),
    showing('Log', { show: 'log' }),
    showing('Library', { show: 'library' }),
    showing('Command Bar', { show: 'command' }),
    SEPARATOR,
    showing('Players’ Screen…', { show: 'players' }),
    showing('Blank the Players’ Screen', { show: 'blank' }),
    SEPARATOR,
    ...(['zoomIn', 'zoomOut', 'resetZoom'] as const).map((role) => ({ role, accelerator: acceleratorOf(role) })),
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
      { role: 'help', submenu: [showing('Commands and Shortcuts', { show: 'help' })] },
    ]),
  )
}
