import { screen, type BrowserWindow, type Rectangle } from 'electron'
import type { Preferences } from '../preferences'
import { openWindow } from './window'

const GRIP = 80

const isOnScreen = ({ x, y, width }: Rectangle) =>
  screen
    .getAllDisplays()
    .some(
      ({ workArea: area }) =>
        x + width > area.x + GRIP &&
        x < area.x + area.width - GRIP &&
        y >= area.y - GRIP &&
        y < area.y + area.height - GRIP,
    )

/** Opens where it was last, unless that monitor has been unplugged. */
export function openGmWindow(preferences: Preferences): BrowserWindow {
  const { window: place, theme } = preferences.values
  const bounds =
    place && isOnScreen(place)
      ? { x: place.x, y: place.y, width: place.width, height: place.height }
      : { width: 1366, height: 768 }
  const window = openWindow('index', theme, { ...bounds, minWidth: 640, minHeight: 400, title: 'Spellwarden' })
  if (place?.maximised) window.maximize()

  let settling: NodeJS.Timeout | undefined
  const remember = () => {
    clearTimeout(settling)
    if (!window.isDestroyed())
      preferences.set({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } })
  }
  const rememberSoon = () => {
    clearTimeout(settling)
    settling = setTimeout(remember, 500)
  }
  return window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember)
}
