import { useEffect, useState, type KeyboardEvent } from 'react'
import type { Assistance } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import type { BoardView } from '../../shared/views'
import { call } from '../app/bridge'
import { useSignal } from '../app/signal'
import { editLine, focusCommandBar, history, line } from './command-bar'

const UNASSISTED: Assistance = { completions: [], preview: null }
const NOWHERE = { active: -1, recalled: -1 }

/** What was said of a line a letter longer or shorter stands until the reply, but nothing older. */
const isNearly = (text: string, earlier: string) =>
  text !== '' && text.startsWith(earlier.slice(0, -1)) && Math.abs(text.length - earlier.length) <= 2

/** The command bar's text, completions, history and keys. */
export function useCommandLine({ question, revision }: BoardView) {
  const typed = useSignal(line)
  const { text, status } = typed
  const [assisted, setAssisted] = useState({ text: '', ...UNASSISTED })
  // The completion or the earlier line that the arrows have reached. Any other change to the line forgets both.
  const [reached, setReached] = useState({ line: typed, ...NOWHERE })
  const { active, recalled } = reached.line === typed ? reached : NOWHERE
  const { completions, preview } = status === 'typing' && isNearly(text, assisted.text) ? assisted : UNASSISTED

  useEffect(() => () => line.set({ text: '', status: 'typing' }), [])

  useEffect(() => {
    if (!text) return
    let wanted = true
    void call('play:assist', text.slice(0, LIMITS.line + 1)).then((next) => wanted && setAssisted({ text, ...next }))
    return () => void (wanted = false)
  }, [text, question?.id, revision])

  function recall(place: number) {
    editLine(place < 0 ? '' : (history.at(-1 - place) ?? ''))
    setReached({ ...NOWHERE, line: line.get(), recalled: place })
  }

  function complete(next: string) {
    editLine(next)
    focusCommandBar()
  }

  async function completeFirst() {
    // A quick Tab can outrun the completions for the last letter.
    const fresh = assisted.text === text ? assisted : await call('play:assist', text)
    const chosen = fresh.completions[Math.max(0, active)]
    if (chosen) complete(chosen.line)
  }

  function step(by: 1 | -1) {
    const amongCompletions = completions.length > 0 && recalled < 0 && (by > 0 || active >= 0)
    if (amongCompletions)
      return setReached({ ...NOWHERE, line: typed, active: Math.min(active + by, completions.length - 1) })
    const place = Math.min(recalled - by, history.length - 1)
    if (place >= 0 || recalled >= 0) recall(place)
  }

  /** The keys that have to do with completions and history. The rest are left to `loose-keys`. */
  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, nativeEvent } = event
    const mayComplete = text !== '' && (completions.length > 0 || assisted.text !== text)
    const chosen = completions[active]
    if (nativeEvent.isComposing) return
    if (key === 'Enter' && chosen) complete(chosen.line)
    else if (key === 'Tab' && !shiftKey && mayComplete) void completeFirst()
    else if (key === 'ArrowDown') step(1)
    else if (key === 'ArrowUp') step(-1)
    else return
    event.preventDefault()
  }

  return { text, completions, preview, active, complete, onKeyDown }
}
