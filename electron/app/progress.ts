import type { Progress } from '../chronicle/pace'
import type { HandlerContext } from './handlers/context'

const STEP = 0.04

/** Shows how far some work has got, from its first report until it is over. Work that never reports shows nothing. */
export async function withProgress<T>(
  { tell }: HandlerContext,
  work: (stage: (label: string) => Progress) => Promise<T>,
): Promise<T> {
  let shown: { label: string; fraction: number } | undefined
  try {
    return await work((label) => (fraction) => {
      if (shown?.label === label && fraction - shown.fraction < STEP) return
      shown = { label, fraction }
      tell('progress', shown)
    })
  } finally {
    if (shown) tell('progress', null)
  }
}
