import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import type { Handlers } from '../../shared/ipc/channel'
import { contract, type ChannelName, type Contract, type Envelope, type Pushes } from '../../shared/ipc/contract'
import { schemaProblem } from '../rules/model/validation'
import { isOurPage } from './windows/pages'

const isFrom = ({ sender, senderFrame }: IpcMainInvokeEvent, gm: WebContents | undefined) =>
  sender === gm && senderFrame === gm.mainFrame && isOurPage(senderFrame.url)

/** The one link between the GM's window and the main process. */
export class IpcServer {
  private pushed = 0

  constructor(
    private readonly gm: () => WebContents | undefined,
    private readonly afterEachRequest: () => void,
  ) {}

  /** Only the GM's own page may ask, and every payload is parsed. */
  serve(handlers: Handlers<Contract>): void {
    for (const name of Object.keys(contract) as ChannelName[])
      ipcMain.handle(name, async (event, payload: unknown): Promise<Envelope> => {
        if (!isFrom(event, this.gm())) throw new Error('Only the GM’s window may ask for that.')
        const { request } = contract[name]
        const parsed = request.safeParse(payload)
        if (!parsed.success) throw new Error(`That cannot be accepted (${schemaProblem(request, payload)}).`)
        const before = this.pushed
        const reply = await (handlers[name] as (request: unknown) => unknown)(parsed.data)
        this.afterEachRequest()
        return { json: JSON.stringify(reply ?? null), after: this.pushed > before ? this.pushed : 0 }
      })
  }

  push<Name extends keyof Pushes>(name: Name, message: Pushes[Name]): void {
    this.gm()?.send('push', name, JSON.stringify(message), ++this.pushed)
  }
}
