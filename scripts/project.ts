import { fileURLToPath } from 'node:url'
import { findElectron } from './runtime'
import { ensureDisplay } from './system'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Readies Electron and a display, for this process and for all that it starts. */
export async function prepareWindows(): Promise<void> {
  process.env.ELECTRON_EXEC_PATH = findElectron(ROOT).executable
  delete process.env.ELECTRON_RUN_AS_NODE
  await ensureDisplay()
}

export default prepareWindows
