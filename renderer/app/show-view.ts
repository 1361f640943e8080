import type { AppView } from '../../shared/ipc/display'
import { notice, refusal } from './feedback'
import { closeDialog, floatingPanel, showScreen, view } from './state'

/** Takes in the main process's view, and puts away whatever it has made stale. */
export function showView(next: AppView): void {
  const before = view.get()?.board
  const { board } = next
  document.documentElement.dataset.theme = next.theme
  if (before?.path !== board?.path) {
    document.title = board ? `${board.name} · Spellwarden` : 'Spellwarden'
    showScreen('board')
    closeDialog()
    refusal.set(null)
  }
  const campaignChanged = before?.revision !== board?.revision
  if (campaignChanged) notice.set(null)
  if (campaignChanged || board?.question) floatingPanel.set(null)
  view.set(next)
}
