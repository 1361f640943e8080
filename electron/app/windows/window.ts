import { join } from 'node:path'
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import type { Theme } from '../../../shared/ipc/display'
import { SEALED } from './lockdown'
import { BUILT, pageUrl } from './pages'

const BACKGROUNDS: Record<Theme, string> = { dark: '#12111a', light: '#f3efe6' }

/** A page that dies again this soon after a reload would only die forever. */
const CRASH_LOOP_MS = 1000

/** A sealed window on one of our pages. It holds nothing, so after a crash it is simply loaded again. */
export function openWindow(
  page: 'index' | 'players',
  theme: Theme,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const preload = join(BUILT, 'preload', page === 'index' ? 'preload.cjs' : 'players-preload.cjs')
  const window = new BrowserWindow({
    backgroundColor: BACKGROUNDS[theme],
    autoHideMenuBar: true,
    ...options,
    webPreferences: { ...SEALED, preload, defaultFontFamily: { standard: 'Arial' }, v8CacheOptions: 'bypassHeatCheck' },
  })
  let crashedAt = 0
  window.webContents.on('render-process-gone', () => {
    const wait = Date.now() - crashedAt < CRASH_LOOP_MS ? CRASH_LOOP_MS * 5 : 0
    crashedAt = Date.now()
    setTimeout(() => {
      if (!window.isDestroyed()) window.reload()
    }, wait)
  })
  void window.loadURL(pageUrl(page)).catch(() => {})
  return window
}
