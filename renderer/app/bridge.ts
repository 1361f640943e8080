import type { Bridge, ChannelName, Pushes, ReplyFor, RequestFor } from '../../shared/ipc/contract'

const bridge = (window as unknown as { spellwarden: Bridge }).spellwarden

export const pathOf = (file: File): string => bridge.pathOf(file)

const NOTICEABLE_MS = 100
let slowRequests = 0

function countSlow(change: number): void {
  slowRequests += change
  document.documentElement.toggleAttribute('data-working', slowRequests > 0)
}

/** While any request takes long enough to notice, the page says that it is working. */
export async function call<Name extends ChannelName>(name: Name, request: RequestFor<Name>): Promise<ReplyFor<Name>> {
  let isSlow = false
  const noticing = setTimeout(() => {
    isSlow = true
    countSlow(1)
  }, NOTICEABLE_MS)
  try {
    return JSON.parse(await bridge.call(name, request))
  } finally {
    clearTimeout(noticing)
    if (isSlow) countSlow(-1)
  }
}

export function listen(listeners: { [Name in keyof Pushes]: (message: Pushes[Name]) => void }): void {
  bridge.listen((name, json) => listeners[name](JSON.parse(json) as never))
}
