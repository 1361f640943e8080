import { EXPORT_FORMATS } from '../../shared/formats'
import type { ExportRequest } from '../../shared/ipc/exports'
import { call } from '../app/bridge'
import { showOutcome } from '../app/feedback'
import { countWhile, signal } from '../app/signal'
import { floatingPanel, openDialog } from '../app/state'

/** They hold up no command. */
export const exportsUnderWay = signal(0)

export const saveExport = (request: ExportRequest): Promise<void> =>
  countWhile(exportsUnderWay, call('export:save', request).then(showOutcome))

/** The session that the log screen is narrowed to, while it is in sight. */
export const filteredSession = signal<number | null>(null)

/** The session whose recap or entries the GM is looking at, as a range. */
export function sessionsInView(): ExportRequest['sessions'] {
  const session = floatingPanel.get()?.recap.session ?? filteredSession.get()
  return session ? [session, session] : null
}

/** With a format it exports at once, and without one it opens the dialog. */
export function startExport({ format: id, who }: { format?: string; who?: string }): void {
  const format = EXPORT_FORMATS.find((each) => each.id === id)
  if (format) void saveExport({ format: format.id, sessions: sessionsInView(), edition: format.edition, who })
  else openDialog({ kind: 'export' })
}
