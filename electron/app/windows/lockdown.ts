import { app, session, type WebPreferences } from 'electron'
import { isLocal } from './pages'

export const SEALED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // Spellcheck downloads dictionaries.
  spellcheck: false,
  devTools: !app.isPackaged,
}

/** Denies navigation, new windows, permissions and the network, for every window there will ever be. */
export function lockDown(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event) => {
      const reloading = import.meta.env.DEV && event.url === contents.getURL()
      if (!reloading) event.preventDefault()
    })
  })
  const { defaultSession } = session
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, decide) => decide({ cancel: !isLocal(url) }),
  )
}
