import { upgradeLog, type OldEntry } from './format-1-log'
import { upgradeState, type OldState } from './format-1-state'

/** Format 1 had no id, revision or blocks. Its entries are sealed into blocks as the file is read. */
export function fromFormat1(file: Record<string, unknown>, id: string): Record<string, unknown> {
  const old = file.state as OldState
  const { entries, withdrawn } = upgradeLog(old, file.log as OldEntry[])
  return { id, revision: 0, state: { ...upgradeState(old), withdrawn }, blocks: [], log: entries }
}
