import { call } from '../app/bridge'
import { showNotice } from '../app/feedback'

export const ONE_MONITOR_WARNING =
  'This computer sees only one monitor. If a TV mirrors it, the players see your board, secrets and all. ' +
  'In your system’s display settings, switch from mirroring to extending, then open the players’ screen.'

export async function warnOfOneMonitor(): Promise<void> {
  if ((await call('players:monitors', null)).all.length === 1) showNotice(ONE_MONITOR_WARNING)
}
