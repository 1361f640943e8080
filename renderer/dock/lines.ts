import { call } from '../app/bridge'
import { focusCommandBar, heed } from '../app/intents'
import { signal } from '../app/signal'
import { exporting, report, view } from '../app/state'

const MOST_REMEMBERED = 200

/** How many lines are being carried out. */
const pending = signal(0)

export const isBusy = (): boolean => pending.get() > 0

/** Keeps an element's `aria-busy` true to the lines and exports under way, without drawing anything again. */
export function reflectBusy(element: HTMLElement | null): () => void {
  const reflect = () => element?.setAttribute('aria-busy', String(isBusy() || exporting.get() > 0))
  reflect()
  const stops = [pending.subscribe(reflect), exporting.subscribe(reflect)]
  return () => stops.forEach((stop) => stop())
}

/** Commands typed in this window, the latest last. Answers are not kept. */
export const history: string[] = []

let queue = Promise.resolve(true)

async function carryOut(line: string, meantFor?: string): Promise<boolean> {
  const question = meantFor ?? view.get()?.board?.question?.id ?? null
  if (!question && line.trim() && history.at(-1) !== line && history.push(line) > MOST_REMEMBERED) history.shift()
  try {
    return await heed(await call('play:line', { line, question }))
  } catch (error) {
    report(error)
    return false
  }
}

/** Lines go in order, each to the question that is open when its turn comes, so that fast typing loses nothing. */
export function sendLine(line: string, meantFor?: string): Promise<boolean> {
  // The first goes at once, so that the main process is at work while this one tidies up.
  queue = isBusy() ? queue.then(() => carryOut(line, meantFor)) : carryOut(line, meantFor)
  pending.set(pending.get() + 1)
  focusCommandBar()
  return queue.finally(() => pending.set(pending.get() - 1))
}
