import type { AppView } from '../../shared/ipc/display'
import { dropStaleLine } from '../dock/command-bar'
import { warnOfOneMonitor } from '../settings/one-monitor'
import { leaveDrafts } from './drafts'
import { notice, refusal } from './feedback'
import { closeDialog, dialog, floatingPanel, screen, view } from './state'

/** Takes in the main process's view, and puts away whatever it has made stale. */
export function showView(next: AppView): void {
  const { board: before, players: playersBefore } = view.get() ?? {}
  const { board } = next
  const campaignChanged = before?.revision !== board?.revision
  const questionChanged = before?.question?.id !== board?.question?.id
  document.documentElement.dataset.theme = next.theme
  if (campaignChanged) notice.set(null)
  if (campaignChanged || questionChanged) {
    refusal.set(null)
    floatingPanel.set(null)
    dropStaleLine({ before: Boolean(before?.question), now: Boolean(board?.question) })
  }
  if (before?.path !== board?.path) {
    document.title = board ? `${board.name} · Spellwarden` : 'Spellwarden'
    screen.set('board')
    closeDialog()
    if (before) leaveDrafts(before, next)
  }
  // The players' dialog has its own warning. This is for a window that opens again at launch.
  if (next.players.open && !playersBefore?.open && dialog.get()?.kind !== 'players') void warnOfOneMonitor()
  view.set(next)
}
