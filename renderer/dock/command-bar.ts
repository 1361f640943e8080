import { createRef } from 'react'
import { refusal } from '../app/feedback'
import { signal } from '../app/signal'

const MOST_REMEMBERED = 200

export const commandBox = createRef<HTMLInputElement>()
/** `overtaken`: since it was typed, the GM has done something else by a click or a shortcut. */
export const line = signal<{ text: string; status: 'typing' | 'refused' | 'overtaken' }>({ text: '', status: 'typing' })
/** Commands typed in this window, the latest last. Answers are not kept. */
export const history: string[] = []

export const focusCommandBar = (): void => commandBox.current?.focus()

export function editLine(text: string): void {
  line.set({ text, status: 'typing' })
  refusal.set(null)
}

export function rememberLine(text: string): void {
  if (text.trim() && history.at(-1) !== text) history.push(text)
  if (history.length > MOST_REMEMBERED) history.shift()
}

export function overtakeLine(): void {
  const { text, status } = line.get()
  if (status === 'typing') line.set({ text, status: 'overtaken' })
}

/** Once play has moved on, a refused line goes. So does a half-typed one that would run into another answer. */
export function dropStaleLine(asked: { before: boolean; now: boolean }): void {
  const { text, status } = line.get()
  if (status === 'typing') return
  if (status === 'overtaken' && !asked.before && !asked.now) return
  if (!asked.before) rememberLine(text)
  editLine('')
}
