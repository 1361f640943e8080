import { call } from '../app/bridge'
import { refusal, showError } from '../app/feedback'
import { handleReply } from '../app/intents'
import { countWhile, signal } from '../app/signal'
import { view } from '../app/state'
import { editLine, focusCommandBar, line, overtakeLine, rememberLine } from './command-bar'

export const linesUnderWay = signal(0)
/** Lines refused after the GM had already typed on. They stay in sight until dismissed. */
export const lateRefusals = signal<string[]>([])

let queue = Promise.resolve(true)

async function deliver(text: string, meantFor?: string): Promise<boolean> {
  const question = meantFor ?? view.get()?.board?.question?.id ?? null
  if (!question) rememberLine(text)
  try {
    return await handleReply(await call('play:line', { line: text, question }))
  } catch (error) {
    showError(error)
    return false
  }
}

/** Lines go in order, each to the question that is open when its turn comes, so that fast typing loses nothing. */
function sendLine(text: string, meantFor?: string): Promise<boolean> {
  queue = queue.then(() => deliver(text, meantFor))
  focusCommandBar()
  return countWhile(linesUnderWay, queue)
}

/** Sends the line that a button stands for, in place of whatever answer was half typed. */
export function sendClickedLine(text: string, meantFor?: string): void {
  overtakeLine()
  void sendLine(text, meantFor)
}

/** Sends what is in the bar. A refused line comes back to be corrected, unless the GM has typed on. */
export async function submitLine(meantFor?: string): Promise<void> {
  const { text } = line.get()
  editLine('')
  if (await sendLine(text, meantFor)) return
  if (!line.get().text && linesUnderWay.get() === 0) return line.set({ text, status: 'refused' })
  lateRefusals.set([...lateRefusals.get(), `“${text}” was not done. ${refusal.get()?.error ?? ''}`])
  refusal.set(null)
}
