import type { MenuItemConstructorOptions as Item } from 'electron'
import type { RequestFor } from '../../shared/ipc/contract'
import type { Intent } from '../../shared/ipc/play'
import { SHORTCUTS } from '../../shared/shortcuts'
import type { System } from '../../shared/systems'

export interface MenuActions {
  show(intent: Intent): void
  doCampaign(what: RequestFor<'campaign:do'>): void
  /** Hands undo or redo to the box that is being typed in, in one of the system's own dialogs. */
  editSystemText(way: 'undo' | 'redo'): void
  isSystemDialogOpen(): boolean
}

const SEPARATOR: Item = { type: 'separator' }

const acceleratorOf = (name: string) => SHORTCUTS[name]?.keys[0]

export function menuTemplate({ sharesMenuBar }: System, actions: MenuActions, developing = false): Item[] {
  // The page acts on these keys itself. The menu only shows them.
  const showing = (label: string, intent: Intent): Item => ({
    label,
    accelerator: acceleratorOf(intent.show),
    registerAccelerator: false,
    click() {
      if (!actions.isSystemDialogOpen()) actions.show(intent)
      else if (sharesMenuBar && (intent.show === 'undo' || intent.show === 'redo')) actions.editSystemText(intent.show)
    },
  })
  const doing = (label: string, what: RequestFor<'campaign:do'>): Item => ({
    label,
    accelerator: acceleratorOf(what),
    click() {
      if (!actions.isSystemDialogOpen()) actions.doCampaign(what)
    },
  })

  const about = showing('About Spellwarden', { show: 'about' })
  const appRoles = ['services', 'hide', 'hideOthers', 'unhide', 'quit'] as const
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
    { role: sharesMenuBar ? 'close' : 'quit' },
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
    ...(developing ? [{ role: 'toggleDevTools' } as const] : []),
  ]
  const help = showing('Commands and Shortcuts', { show: 'help' })
  const menus: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
  ]
  if (!sharesMenuBar) return [...menus, { role: 'help', submenu: [help, about] }]
  return [
    { role: 'appMenu', submenu: [about, SEPARATOR, ...appRoles.map((role) => ({ role }))] },
    ...menus,
    { role: 'windowMenu' },
    { role: 'help', submenu: [help] },
  ]
}
