import type { Pushes } from '../../shared/ipc/contract'
import type { HandlerContext } from './handlers/context'

const STEP = 0.04

/** Work that cannot be measured reports once, with no fraction. */
type Report = (fraction?: number) => void

/** Shows how far some work has got, from its first report until it is over. Work that never reports shows nothing. */
export async function withProgress<T>(
  { tell }: HandlerContext,
  work: (stage: (label: string) => Report) => Promise<T>,
): Promise<T> {
  let shown: Pushes['progress'] | undefined
  try {
    return await work((label) => (fraction) => {
      if (shown?.label === label && (fraction ?? 0) - (shown.fraction ?? 0) < STEP) return
      shown = { label, fraction }
      tell('progress', shown)
    })
  } finally {
    if (shown) tell('progress', null)
  }
}
