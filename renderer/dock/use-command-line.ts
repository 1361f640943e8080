import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import type { Assistance } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import type { BoardView } from '../../shared/views'
import { call } from '../app/bridge'
import { COMMAND_BOX, focusCommandBar, follow, steerQuestion } from '../app/intents'
import { signal, useSignal } from '../app/signal'
import { aside, missed, refusal, screen } from '../app/state'
import { history, isBusy, sendLine } from './lines'

const UNASSISTED: Assistance = { completions: [], preview: null }

/** The box holds its own text, and this follows it, so that Enter can empty the box without redrawing anything. */
const typed = signal('')

function fillBox(text: string): void {
  const box = document.getElementById(COMMAND_BOX)
  if (box instanceof HTMLInputElement && box.value !== text) box.value = text
}

function setLine(text: string): void {
  fillBox(text)
  typed.set(text)
}

/** The command bar's text, completions, history and keys. */
export function useCommandLine({ question, revision }: BoardView) {
  const shown = useSignal(typed)
  const [assisted, setAssisted] = useState({ line: '', ...UNASSISTED })
  const [active, setActive] = useState(-1)
  const recalled = useRef(-1)

  useEffect(() => () => typed.set(''), [])

  useEffect(() => {
    let wanted = true
    if (shown)
      void call('play:assist', shown.slice(0, LIMITS.line + 1)).then(
        (next) => wanted && setAssisted({ line: shown, ...next }),
      )
    return () => void (wanted = false)
  }, [shown, question?.id, revision])

  // What was said of a line a letter longer or shorter stands until the reply, but nothing older.
  const related =
    shown && shown.startsWith(assisted.line.slice(0, -1)) && Math.abs(shown.length - assisted.line.length) <= 2
  const { completions, preview } = related ? assisted : UNASSISTED

  function edit(text: string, place = -1) {
    recalled.current = place
    setLine(text)
    setActive(-1)
    if (refusal.get()) refusal.set(null)
  }

  function complete(text: string) {
    edit(text)
    focusCommandBar()
  }

  async function completeFirst(line: string) {
    // A quick Tab can outrun the completions for the last letter.
    const fresh = assisted.line === line ? assisted.completions : (await call('play:assist', line)).completions
    const chosen = fresh[Math.max(0, active)]
    if (chosen) complete(chosen.line)
  }

  async function submit() {
    const sent = typed.get()
    const sending = sendLine(sent)
    recalled.current = -1
    fillBox('')
    typed.setQuietly('')
    if (refusal.get()) refusal.set(null)
    const done = await sending
    const typedOn = typed.get() !== '' || isBusy()
    if (!done && typedOn) {
      missed.set([...missed.get(), `“${sent}” was not done. ${refusal.get()?.error ?? ''}`])
      refusal.set(null)
    }
    setLine(done || typedOn ? typed.get() : sent)
  }

  function step(by: 1 | -1) {
    if (typed.get() && completions.length > 0 && recalled.current < 0 && (by > 0 || active >= 0))
      return setActive(Math.min(active + by, completions.length - 1))
    const place = Math.min(recalled.current - by, history.length - 1)
    if (place >= 0 || recalled.current >= 0) edit(place < 0 ? '' : (history.at(-1 - place) ?? ''), place)
  }

  function escape(line: string) {
    edit('')
    missed.set([])
    if (question) void steerQuestion('cancel')
    else if (aside.get()) aside.set(null)
    else if (!line && screen.get().name !== 'board') void follow({ show: 'board' })
  }

  function onKeyDown(event: KeyboardEvent) {
    const line = typed.get()
    const { key, shiftKey, repeat, nativeEvent } = event
    const chosen = line ? completions[active] : undefined
    if (nativeEvent.isComposing) return
    if (key === 'Enter') void (chosen ? complete(chosen.line) : repeat || submit())
    else if (key === 'Tab' && !shiftKey && line && (completions.length > 0 || assisted.line !== line))
      void completeFirst(line)
    else if (key === 'ArrowDown' || key === 'ArrowUp') step(key === 'ArrowDown' ? 1 : -1)
    else if (key === 'Escape') escape(line)
    else if (key === 'Backspace' && !line && question && !repeat) void steerQuestion('back')
    else if (key === '?' && !line) void follow({ show: 'help' })
    else return
    event.preventDefault()
  }

  return { completions, preview, active, edit, complete, onKeyDown }
}
