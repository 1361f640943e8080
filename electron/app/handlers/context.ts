import type { BrowserWindow } from 'electron'
import type { Pushes } from '../../../shared/ipc/contract'
import type { Workspace } from '../workspace'

/** What a handler has to work with. */
export interface HandlerContext {
  workspace: Workspace
  window: BrowserWindow
  tell<Name extends keyof Pushes>(name: Name, message: Pushes[Name]): void
}
