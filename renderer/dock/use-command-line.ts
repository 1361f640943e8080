import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import type { Assistance } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import type { BoardView } from '../../shared/views'
import { call } from '../app/bridge'
import { focusCommandBar, follow, steerQuestion } from '../app/intents'
import { aside, refusal, screen } from '../app/state'
import { history, sendLine } from './lines'

const UNASSISTED: Assistance = { completions: [], preview: null }

/** The command bar's text, completions, history and keys. */
export function useCommandLine({ question, revision }: BoardView) {
  const [line, setLine] = useState('')
  const [assisted, setAssisted] = useState({ line: '', ...UNASSISTED })
  const [active, setActive] = useState(-1)
  const recalled = useRef(-1)

  useEffect(() => {
    let wanted = true
    if (line)
      void call('play:assist', line.slice(0, LIMITS.line + 1)).then((next) => wanted && setAssisted({ line, ...next }))
    return () => void (wanted = false)
  }, [line, question?.id, revision])

  const { completions, preview } = line ? assisted : UNASSISTED

  function edit(text: string, place = -1) {
    recalled.current = place
    setLine(text)
    setActive(-1)
    if (!text) setAssisted({ line: '', ...UNASSISTED })
    if (refusal.get()) refusal.set(null)
  }

  function complete(text: string) {
    edit(text)
    focusCommandBar()
  }

  async function completeFirst() {
    // A quick Tab can outrun the completions for the last letter.
    const fresh = assisted.line === line ? completions : (await call('play:assist', line)).completions
    const chosen = fresh[Math.max(0, active)]
    if (chosen) complete(chosen.line)
  }

  async function submit() {
    edit('')
    if (!(await sendLine(line))) setLine((typedSince) => typedSince || line)
  }

  function step(by: 1 | -1) {
    if (completions.length > 0 && recalled.current < 0 && (by > 0 || active >= 0))
      return setActive(Math.min(active + by, completions.length - 1))
    const place = Math.min(recalled.current - by, history.length - 1)
    if (place >= 0 || recalled.current >= 0) edit(place < 0 ? '' : (history.at(-1 - place) ?? ''), place)
  }

  function escape() {
    edit('')
    if (question) void steerQuestion('cancel')
    else if (aside.get()) aside.set(null)
    else if (!line && screen.get().name !== 'board') void follow({ show: 'board' })
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, repeat, nativeEvent } = event
    const chosen = completions[active]
    if (nativeEvent.isComposing) return
    if (key === 'Enter') void (chosen ? complete(chosen.line) : repeat || submit())
    else if (key === 'Tab' && !shiftKey && line && (completions.length > 0 || assisted.line !== line))
      void completeFirst()
    else if (key === 'ArrowDown' || key === 'ArrowUp') step(key === 'ArrowDown' ? 1 : -1)
    else if (key === 'Escape') escape()
    else if (key === 'Backspace' && !line && question && !repeat) void steerQuestion('back')
    else if (key === '?' && !line) void follow({ show: 'help' })
    else return
    event.preventDefault()
  }

  return { line, completions, preview, active, edit, complete, onKeyDown }
}
