import type { ExportRequest } from '../../shared/ipc/exports'
import { call } from '../app/bridge'
import { showOutcome } from '../app/feedback'
import { countWhile, signal } from '../app/signal'

/** They hold up no command. */
export const exportsUnderWay = signal(0)

export const saveExport = (request: ExportRequest): Promise<void> =>
  countWhile(exportsUnderWay, call('export:save', request).then(showOutcome))
