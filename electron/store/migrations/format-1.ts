import { upgradeContent } from './format-1-content'

/** Format 1 had no id, revision or blocks. Its entries are sealed into blocks as the file is read. */
export function fromFormat1(file: Record<string, unknown>, id: string): Record<string, unknown> {
  const { state, entries } = upgradeContent({ state: file.state, entries: file.log as unknown[] })
  return { id, revision: 0, state, blocks: [], log: entries }
}
