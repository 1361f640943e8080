import { useEffect, useState } from 'react'
import type { ChannelName, ReplyFor, RequestFor } from '../../shared/ipc/contract'
import { call } from './bridge'
import { useSignal } from './signal'
import { view } from './state'

/** Asks the main process, and again whenever the request or the campaign changes. The last reply stands meanwhile. */
export function useQuery<Name extends ChannelName>(
  name: Name,
  request: RequestFor<Name> | undefined,
): ReplyFor<Name> | undefined {
  const [reply, setReply] = useState<ReplyFor<Name>>()
  const { path, revision } = useSignal(view)?.board ?? {}
  const key = JSON.stringify(request)
  useEffect(() => {
    let wanted = true
    if (key !== undefined) void call(name, JSON.parse(key)).then((next) => wanted && setReply(next))
    return () => void (wanted = false)
  }, [name, key, path, revision])
  return key === undefined ? undefined : reply
}
