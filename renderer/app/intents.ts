import type { Action, Command } from '../../shared/commands'
import type { Intent, Reply } from '../../shared/ipc/play'
import { commandBox, focusCommandBar, line, overtakeLine } from '../dock/command-bar'
import { startExport } from '../export/save-export'
import { importChosenFiles } from '../import/read-import'
import { call } from './bridge'
import { refusal, showNotice, showOutcome } from './feedback'
import { dialog, editorIsUnsaved, floatingPanel, openDialog, showScreen, view } from './state'

/** Shows a reply's refusal, or goes where it leads. */
export async function handleReply(reply: Reply): Promise<boolean> {
  refusal.set(reply.ok ? null : reply)
  if (reply.ok && reply.intent) await runIntent(reply.intent)
  return reply.ok
}

export async function sendCommand(command: Command): Promise<void> {
  focusCommandBar()
  overtakeLine()
  await handleReply(await call('play:command', command))
}

export function runAction(action: Action): void {
  if (action.form) void openForm(action)
  else void sendCommand(action.command)
}

export async function steerQuestion(step: 'back' | 'cancel' | 'park'): Promise<void> {
  focusCommandBar()
  overtakeLine()
  await handleReply(await call('play:question', step))
}

async function openForm({ command, title }: Action): Promise<void> {
  const first = await call('play:form', command)
  if (first) openDialog({ kind: 'form', first, title })
}

function isEditingText(): boolean {
  const focused = document.activeElement
  if (focused === commandBox.current) return line.get().text !== '' && !view.get()?.board?.question
  return focused?.matches(':read-write') ?? false
}

async function undoOrRedo(verb: 'undo' | 'redo'): Promise<void> {
  if (isEditingText()) return void document.execCommand(verb)
  if (dialog.get()) return
  const cancelsQuestion = verb === 'undo' && view.get()?.board?.question
  if (editorIsUnsaved.get() && !cancelsQuestion)
    showNotice(`Save or discard your changes before you ${verb} a command.`)
  else await sendCommand({ verb, args: {} })
}

export async function runIntent(intent: Intent): Promise<void> {
  if (intent.show === 'message')
    return showOutcome(intent.failed ? { ok: false, error: intent.text } : { ok: true, value: intent.text })
  if (intent.show === 'help' || intent.show === 'about') return openDialog({ kind: intent.show })
  const { board, players } = view.get() ?? {}
  if (!board) return
  switch (intent.show) {
    case 'board':
    case 'log':
    case 'library':
    case 'settings':
      return showScreen(intent.show)
    case 'campaign':
    case 'backups':
    case 'players':
      return openDialog({ kind: intent.show })
    case 'form':
      return openForm(intent.action)
    case 'spell': {
      const detail = await call('play:spell', { who: intent.who, spell: intent.spell })
      if (detail) openDialog({ kind: 'spell', detail })
      return
    }
    case 'recap': {
      const recap = await call('log:recap', intent.session)
      return floatingPanel.set(recap && { kind: 'recap', recap })
    }
    case 'export':
      return startExport(intent)
    case 'import':
      return importChosenFiles()
    case 'share':
      return showOutcome(await call('library:export', { as: 'character', id: intent.who }))
    case 'blank':
      return call('players:setup', { blank: !players?.blank })
    case 'park':
      return steerQuestion('park')
    case 'command':
      return focusCommandBar()
    case 'undo':
    case 'redo':
      return undoOrRedo(intent.show)
  }
}
