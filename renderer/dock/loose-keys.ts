import { BAR_SHORTCUTS } from '../../shared/shortcuts'
import { steerQuestion } from '../app/intents'
import { dialog, floatingPanel, openDialog, showScreen, view } from '../app/state'
import { commandBox, editLine, focusCommandBar, line } from './command-bar'
import { lateRefusals, sendClickedLine, submitLine } from './send-line'

/** Backs out of one thing: the open command, a floating panel, the typed line, or the screen. */
function escape(): void {
  const wasTyping = line.get().text !== ''
  editLine('')
  lateRefusals.set([])
  if (view.get()?.board?.question) void steerQuestion('cancel')
  else if (floatingPanel.get()) floatingPanel.set(null)
  else if (!wasTyping) showScreen('board')
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, repeat } = event
  const board = view.get()?.board
  if (!board || dialog.get() || event.defaultPrevented || event.isComposing) return
  const inBar = target === commandBox.current
  const within = (selector: string) => !inBar && target instanceof Element && target.closest(selector) !== null
  const inField = within('input, textarea, select')
  const takesText = inField && !within('[type=checkbox], [type=radio], select')
  if (key === 'Escape') {
    focusCommandBar()
    if (!repeat && (board.question || !takesText)) escape()
    return
  }
  if (inField) return
  const passesTurn = board.fight && !board.question && !line.get().text
  if (key === 'Enter' && !within('button')) {
    if (!repeat) void submitLine()
  } else if (BAR_SHORTCUTS.next.keys.includes(event.code) && passesTurn && !within('button')) {
    event.preventDefault()
    if (!repeat) sendClickedLine('next')
  } else if (key === 'Backspace') {
    focusCommandBar()
    if (board.question && !line.get().text && !repeat) void steerQuestion('back')
  } else if (key === '?' && !line.get().text) {
    event.preventDefault()
    openDialog({ kind: 'help' })
  } else if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey) focusCommandBar()
}

/** Keys that no control has a use for work the command bar, wherever the last click left the focus. */
export const listenForLooseKeys = (): void => window.addEventListener('keydown', onKeyDown)
