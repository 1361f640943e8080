import { screen, type BrowserWindow, type Display } from 'electron'
import type { Monitors, PlayersMessage, PlayersSetup } from '../../../shared/ipc/display'
import { PAGE_SHORTCUTS } from '../../../shared/shortcuts'
import { placesWindows } from '../../../shared/systems'
import { playersBoard } from '../play/board'
import type { Workspace } from '../workspace'
import { openWindow } from './window'

export const monitors = (): Monitors => ({
  all: screen.getAllDisplays().map(({ id, label, size }, index) => ({
    id: String(id),
    label: `${label || `Monitor ${index + 1}`} (${size.width}×${size.height})`,
  })),
  canChoose: placesWindows(process.env),
})

/** The chosen monitor, or else one that the GM is not looking at. */
function monitorFor({ monitor }: PlayersSetup, gm: BrowserWindow): Display {
  const [all, taken] = [screen.getAllDisplays(), screen.getDisplayMatching(gm.getBounds())]
  return all.find(({ id }) => String(id) === monitor) ?? all.find(({ id }) => id !== taken.id) ?? taken
}

function boundsOn({ workArea }: Display) {
  const [width, height] = [Math.min(1280, workArea.width), Math.min(720, workArea.height)]
  return {
    width,
    height,
    x: Math.round(workArea.x + (workArea.width - width) / 2),
    y: Math.round(workArea.y + (workArea.height - height) / 2),
  }
}

/** Keeps the players' window in step with the workspace. */
export class PlayersWindow {
  private window?: BrowserWindow
  private sent = ''
  private placed = ''

  constructor(
    private readonly workspace: Workspace,
    private readonly gm: BrowserWindow,
  ) {}

  private set(changes: Partial<PlayersSetup>): void {
    const { preferences } = this.workspace
    preferences.set({ players: { ...preferences.values.players, ...changes } })
    this.workspace.publish()
  }

  private open(): BrowserWindow {
    const { preferences } = this.workspace
    const bounds = boundsOn(monitorFor(preferences.values.players, this.gm))
    const window = openWindow('players', preferences.values.theme, {
      ...bounds,
      show: false,
      title: 'Spellwarden: players',
    })
    window.removeMenu()
    window.showInactive()
    window.webContents.on('did-finish-load', () => {
      this.sent = ''
      this.update()
    })
    window.on('closed', () => {
      Object.assign(this, { window: undefined, placed: '' })
      this.set({ open: false })
    })
    window.webContents.on('before-input-event', (event, { type, key }) => {
      if (type === 'keyDown' && key === 'Escape') this.set({ fullScreen: false })
      if (type !== 'keyDown' || !PAGE_SHORTCUTS.blank.keys.includes(key)) return
      // A menu bar that all windows share would act on it a second time.
      event.preventDefault()
      this.set({ blank: !preferences.values.players.blank })
    })
    return window
  }

  private place(window: BrowserWindow, setup: PlayersSetup): void {
    const place = `${setup.monitor} ${setup.fullScreen}`
    if (place === this.placed) return
    this.placed = place
    const move = () => {
      window.setBounds(boundsOn(monitorFor(setup, this.gm)))
      window.setFullScreen(setup.fullScreen)
    }
    // Leaving full screen takes a while on some systems, and a window cannot move until it has.
    if (window.isFullScreen()) window.once('leave-full-screen', () => setImmediate(move)).setFullScreen(false)
    else move()
  }

  update(): void {
    const { current, preferences } = this.workspace
    const { players: setup, theme } = preferences.values
    if (!setup.open) return this.window?.close()
    const window = (this.window ??= this.open())
    this.place(window, setup)
    const message: PlayersMessage = {
      theme,
      size: setup.size,
      view: current && !setup.blank ? playersBoard(current) : null,
    }
    const text = JSON.stringify(message)
    // Even an unchanged message would tell the players that something hidden has happened.
    if (text === this.sent) return
    this.sent = text
    window.webContents.send('players', message)
  }
}
