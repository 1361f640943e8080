import type { Bridge, ChannelName, Pushes, ReplyFor, RequestFor } from '../../shared/ipc/contract'

const bridge = (window as unknown as { spellwarden: Bridge }).spellwarden

export const pathOf = (file: File): string => bridge.pathOf(file)

export const call = async <Name extends ChannelName>(name: Name, request: RequestFor<Name>): Promise<ReplyFor<Name>> =>
  JSON.parse(await bridge.call(name, request))

export function listen(listeners: { [Name in keyof Pushes]: (message: Pushes[Name]) => void }): void {
  bridge.listen((name, json) => listeners[name](JSON.parse(json) as never))
}
