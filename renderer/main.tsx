import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import './styles/index.css'

import { App } from './app/App'
import { listen } from './app/bridge'
import { listenForClicks } from './app/clicks'
import { listenForDrops } from './app/drops'
import { progress, showError } from './app/feedback'
import { listenForShortcuts, runShortcut } from './app/shortcuts'
import { showView } from './app/show-view'
import { closeDialog, dialog, screen, showScreen } from './app/state'
import { listenForLooseKeys } from './dock/loose-keys'

listen({ view: showView, intent: runShortcut, progress: progress.set })
window.addEventListener('unhandledrejection', ({ reason }) => showError(reason))
listenForShortcuts()
listenForLooseKeys()
listenForClicks()
listenForDrops()

const root = createRoot(document.getElementById('root') as HTMLElement, {
  // A screen that fails to draw gives way to the board, and says why.
  onUncaughtError(error) {
    if (!dialog.get() && screen.get() === 'board') return console.error(error)
    closeDialog()
    showScreen('board')
    showError(error)
    queueMicrotask(() => root.render(<App />))
  },
})
// With the fonts in hand the board is laid out once, not twice.
await Promise.allSettled(['Atkinson', 'Fraunces'].map((font) => document.fonts.load(`1em ${font}`)))
flushSync(() => root.render(<App />))
