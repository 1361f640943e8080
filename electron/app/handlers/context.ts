import type { BrowserWindow } from 'electron'
import type { Pushes } from '../../../shared/ipc/contract'
import type { Workspace } from '../workspace'

/** What a handler has to work with. */
export interface HandlerContext {
  workspace: Workspace
  window: BrowserWindow
  /** The page is new, so the next view goes to it whole. */
  resendView(): void
  tell<Name extends keyof Pushes>(name: Name, message: Pushes[Name]): void
}
