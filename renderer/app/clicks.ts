import { focusCommandBar } from '../dock/command-bar'
import { dialog } from './state'
import { signal } from './signal'

/** A finger that rests this long between two clicks meant both. Within a double click it rests about half as long. */
const DELIBERATE_PAUSE_MS = 200

/** Props for a button that is meant to be pressed twice running, such as a die's face. */
export const REPEATABLE = { 'data-repeatable': true }

/** While this is so, nothing may scroll by itself. */
export const isUsingPointer = signal(false)

const closest = ({ target }: Event, selector: string) => (target instanceof Element ? target.closest(selector) : null)

/**
 * A double click is one click, whatever lies under the pointer by its second half. And a clicked button does not
 * keep the keyboard, so that Enter cannot press it again.
 */
export function listenForClicks(): void {
  let last: { target: Element | null; releasedAt: number } = { target: null, releasedAt: 0 }
  let slipped = false

  function onPress(event: MouseEvent) {
    const button = closest(event, 'button')
    const target = button ?? closest(event, '*')
    const inSamePlace = target === last.target
    const paused = event.timeStamp - last.releasedAt >= DELIBERATE_PAUSE_MS
    const meantAgain = inSamePlace && paused && closest(event, '[data-repeatable]') !== null
    slipped = event.detail > 1 && !meantAgain
    last = { ...last, target }
    isUsingPointer.set(true)
    // A second press on the same text is left to select a word.
    if (button || (slipped && !inSamePlace)) event.preventDefault()
  }

  function onClick(event: MouseEvent) {
    const byKeyboard = event.detail === 0
    if (byKeyboard) return
    last.releasedAt = event.timeStamp
    if (slipped) {
      event.preventDefault()
      event.stopPropagation()
    } else if (closest(event, 'button:not([popovertarget])') && !dialog.get()) focusCommandBar()
  }

  window.addEventListener('mousedown', onPress, { capture: true })
  window.addEventListener('click', onClick, { capture: true })
  window.addEventListener('keydown', () => isUsingPointer.set(false), { capture: true })
}
