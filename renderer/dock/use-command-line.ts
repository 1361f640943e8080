import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import type { Assistance } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import type { BoardView } from '../../shared/views'
import { call } from '../app/bridge'
import { refusal } from '../app/feedback'
import { steerQuestion } from '../app/intents'
import { useSignal } from '../app/signal'
import { floatingPanel, openDialog, showScreen } from '../app/state'
import { focusCommandBar, line } from './command-bar'
import { history, lateRefusals, submitLine } from './send-line'

const UNASSISTED: Assistance = { completions: [], preview: null }

/** What was said of a line a letter longer or shorter stands until the reply, but nothing older. */
const isNearly = (text: string, earlier: string) =>
  text !== '' && text.startsWith(earlier.slice(0, -1)) && Math.abs(text.length - earlier.length) <= 2

/** The command bar's text, completions, history and keys. */
export function useCommandLine({ question, revision }: BoardView) {
  const text = useSignal(line)
  const [assisted, setAssisted] = useState({ text: '', ...UNASSISTED })
  const [active, setActive] = useState(-1)
  const recalled = useRef(-1)
  const { completions, preview } = isNearly(text, assisted.text) ? assisted : UNASSISTED

  useEffect(() => () => line.set(''), [])

  useEffect(() => {
    if (!text) return
    let wanted = true
    void call('play:assist', text.slice(0, LIMITS.line + 1)).then((next) => wanted && setAssisted({ text, ...next }))
    return () => void (wanted = false)
  }, [text, question?.id, revision])

  function edit(next: string, placeInHistory = -1) {
    recalled.current = placeInHistory
    line.set(next)
    setActive(-1)
    refusal.set(null)
  }

  function complete(next: string) {
    edit(next)
    focusCommandBar()
  }

  async function completeFirst() {
    // A quick Tab can outrun the completions for the last letter.
    const fresh = assisted.text === text ? assisted : await call('play:assist', text)
    const chosen = fresh.completions[Math.max(0, active)]
    if (chosen) complete(chosen.line)
  }

  function enter() {
    const chosen = completions[active]
    if (chosen) return complete(chosen.line)
    recalled.current = -1
    void submitLine()
  }

  function step(by: 1 | -1) {
    const amongCompletions = completions.length > 0 && recalled.current < 0 && (by > 0 || active >= 0)
    if (amongCompletions) return setActive(Math.min(active + by, completions.length - 1))
    const place = Math.min(recalled.current - by, history.length - 1)
    if (place >= 0) edit(history.at(-1 - place) ?? '', place)
    else if (recalled.current >= 0) edit('')
  }

  function escape() {
    edit('')
    lateRefusals.set([])
    if (question) void steerQuestion('cancel')
    else if (floatingPanel.get()) floatingPanel.set(null)
    else if (!text) showScreen('board')
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, repeat, nativeEvent } = event
    const mayComplete = text !== '' && (completions.length > 0 || assisted.text !== text)
    if (nativeEvent.isComposing) return
    if (key === 'Enter' && !repeat) enter()
    else if (key === 'Tab' && !shiftKey && mayComplete) void completeFirst()
    else if (key === 'ArrowDown') step(1)
    else if (key === 'ArrowUp') step(-1)
    else if (key === 'Escape') escape()
    else if (key === 'Backspace' && !text && question && !repeat) void steerQuestion('back')
    else if (key === '?' && !text) openDialog({ kind: 'help' })
    else return
    event.preventDefault()
  }

  return { text, completions, preview, active, edit, complete, onKeyDown }
}
