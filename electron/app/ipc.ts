import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import type { Handlers } from '../../shared/ipc/channel'
import { contract, type ChannelName, type Contract, type Pushes } from '../../shared/ipc/contract'
import { schemaProblem } from '../rules/core/validation'
import { isOurPage } from './windows/pages'

const isFrom = ({ sender, senderFrame }: IpcMainInvokeEvent, gm: WebContents | undefined) =>
  sender === gm && senderFrame === gm.mainFrame && isOurPage(senderFrame.url)

/** The one door into the main process: only the GM's own page may knock, and every payload is parsed. */
export function serve(gm: () => WebContents | undefined, handlers: Handlers<Contract>): void {
  for (const name of Object.keys(contract) as ChannelName[])
    ipcMain.handle(name, (event, payload: unknown) => {
      if (!isFrom(event, gm())) throw new Error('Only the GM’s window may ask for that.')
      const { request } = contract[name]
      const parsed = request.safeParse(payload)
      if (!parsed.success) throw new Error(`That cannot be accepted (${schemaProblem(request, payload)}).`)
      return (handlers[name] as (request: unknown) => unknown)(parsed.data)
    })
}

export function push<Name extends keyof Pushes>(to: WebContents | undefined, name: Name, message: Pushes[Name]): void {
  if (to && !to.isDestroyed()) to.send(name, message)
}
