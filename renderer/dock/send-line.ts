import { call } from '../app/bridge'
import { refusal, showError } from '../app/feedback'
import { handleReply } from '../app/intents'
import { countWhile, signal } from '../app/signal'
import { view } from '../app/state'
import { focusCommandBar, line } from './command-bar'

const MOST_REMEMBERED = 200

export const linesUnderWay = signal(0)
/** Lines refused after the GM had already typed on. They stay in sight until dismissed. */
export const lateRefusals = signal<string[]>([])
/** Commands typed in this window, the latest last. Answers are not kept. */
export const history: string[] = []

let queue = Promise.resolve(true)

async function deliver(text: string, meantFor?: string): Promise<boolean> {
  const question = meantFor ?? view.get()?.board?.question?.id ?? null
  if (!question && text.trim() && history.at(-1) !== text) history.push(text)
  if (history.length > MOST_REMEMBERED) history.shift()
  try {
    return await handleReply(await call('play:line', { line: text, question }))
  } catch (error) {
    showError(error)
    return false
  }
}

/** Lines go in order, each to the question that is open when its turn comes, so that fast typing loses nothing. */
export function sendLine(text: string, meantFor?: string): Promise<boolean> {
  queue = queue.then(() => deliver(text, meantFor))
  focusCommandBar()
  return countWhile(linesUnderWay, queue)
}

/** Sends what is in the bar. A refused line comes back to be corrected, unless the GM has typed on. */
export async function submitLine(): Promise<void> {
  const text = line.get()
  line.set('')
  refusal.set(null)
  if (await sendLine(text)) return
  if (!line.get() && linesUnderWay.get() === 0) return line.set(text)
  lateRefusals.set([...lateRefusals.get(), `“${text}” was not done. ${refusal.get()?.error ?? ''}`])
  refusal.set(null)
}
