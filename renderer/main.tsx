import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import './styles/index.css'
import { App } from './app/App'
import { listen } from './app/bridge'
import { listenForDrops } from './app/drops'
import { follow } from './app/intents'
import { listenForShortcuts } from './app/shortcuts'
import { closeOverlay, notices, overlay, report, screen, showView } from './app/state'

listen({
  view: showView,
  intent: (intent) => void follow(intent),
  progress: (progress) => notices.set({ ...notices.get(), progress }),
})
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))
listenForShortcuts()
listenForDrops()

const root = createRoot(document.getElementById('root') as HTMLElement, {
  // A screen that fails to draw gives way to the board, and says why.
  onUncaughtError(error) {
    if (!overlay.get() && screen.get().name === 'board') return console.error(error)
    closeOverlay()
    screen.set({ name: 'board', content: null })
    report(error)
    queueMicrotask(() => root.render(<App />))
  },
})
// With the fonts in hand the board is laid out once, not twice.
await Promise.allSettled(['Atkinson', 'Fraunces'].map((font) => document.fonts.load(`1em ${font}`)))
flushSync(() => root.render(<App />))
