import type { Action, Command } from '../../shared/commands'
import { formAction } from '../../shared/commands'
import { EXPORT_FORMATS } from '../../shared/formats'
import type { ExportRequest } from '../../shared/ipc/exports'
import type { Intent, Reply } from '../../shared/ipc/play'
import { call } from './bridge'
import { announce, aside, exporting, overlay, refusal, screen, view } from './state'

export const COMMAND_BOX = 'command'

export const focusCommandBar = (): void => document.getElementById(COMMAND_BOX)?.focus()

function isEditingText(): boolean {
  const focused = document.activeElement
  const typing = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement
  return typing && (focused.id !== COMMAND_BOX || focused.value !== '')
}

/** Shows a reply's refusal, or follows where it leads. */
export async function heed(reply: Reply): Promise<boolean> {
  refusal.set(reply.ok ? null : reply)
  if (reply.ok && reply.intent) await follow(reply.intent)
  return reply.ok
}

export async function send(command: Command): Promise<void> {
  focusCommandBar()
  await heed(await call('play:command', command))
}

export const act = (action: Action): void =>
  void (action.form ? follow({ show: 'form', action }) : send(action.command))

export async function steerQuestion(step: 'back' | 'cancel' | 'park'): Promise<void> {
  focusCommandBar()
  await heed(await call('play:question', step))
}

export async function saveExport(request: ExportRequest): Promise<void> {
  exporting.set(exporting.get() + 1)
  announce(await call('export:save', request).finally(() => exporting.set(exporting.get() - 1)))
}

let opened = 0

/** Everything but the board is loaded the first time that it is asked for. */
export async function follow(intent: Intent): Promise<void> {
  if (intent.show === 'message')
    return announce(intent.failed ? { ok: false, error: intent.text } : { ok: true, value: intent.text })
  if (intent.show === 'help') {
    const { Help } = await import('../help/Help')
    return overlay.set(<Help />)
  }
  const { board, players } = view.get() ?? {}
  if (!board) return
  switch (intent.show) {
    case 'board':
      return screen.set({ name: 'board', content: null })
    case 'log': {
      const { LogScreen } = await import('../log/LogScreen')
      return screen.set({ name: 'log', content: <LogScreen /> })
    }
    case 'library': {
      const { LibraryScreen } = await import('../library/LibraryScreen')
      return screen.set({ name: 'library', content: <LibraryScreen /> })
    }
    case 'settings': {
      const { SettingsScreen } = await import('../settings/SettingsScreen')
      return screen.set({ name: 'settings', content: <SettingsScreen /> })
    }
    case 'add':
      return follow({ show: 'form', action: formAction('', 'add') })
    case 'form': {
      const [{ VerbForm }, first] = await Promise.all([
        import('../forms/VerbForm'),
        call('play:form', intent.action.command),
      ])
      return overlay.set(first && <VerbForm key={++opened} command={intent.action.command} first={first} />)
    }
    case 'spell': {
      const { who, spell } = intent
      const [{ SpellPanel }, detail] = await Promise.all([
        import('../spell/SpellPanel'),
        call('play:spell', { who, spell }),
      ])
      return overlay.set(detail && <SpellPanel detail={detail} />)
    }
    case 'recap': {
      const [{ RecapPanel }, recap] = await Promise.all([
        import('../board/RecapPanel'),
        call('log:recap', intent.session),
      ])
      return aside.set(recap && <RecapPanel recap={recap} />)
    }
    case 'export': {
      const format = EXPORT_FORMATS.find(({ id }) => id === intent.format)?.id
      if (format) return void saveExport({ format, sessions: null, edition: 'gm' })
      const { ExportDialog } = await import('../export/ExportDialog')
      return overlay.set(<ExportDialog />)
    }
    case 'import':
      return (await import('../import/start')).importChosenFiles()
    case 'share':
      return announce(await call('library:export', { as: 'character', id: intent.who }))
    case 'campaign': {
      const { CampaignDialog } = await import('../campaign/CampaignDialog')
      return overlay.set(<CampaignDialog />)
    }
    case 'backups': {
      const { BackupsDialog } = await import('../campaign/BackupsDialog')
      return overlay.set(<BackupsDialog />)
    }
    case 'players': {
      const { PlayersDialog } = await import('../settings/PlayersDialog')
      return overlay.set(<PlayersDialog />)
    }
    case 'blank':
      return call('players:setup', { blank: !players?.blank })
    case 'park':
      return steerQuestion('park')
    case 'command':
      return focusCommandBar()
    case 'undo':
    case 'redo':
      if (isEditingText()) return void document.execCommand(intent.show)
      if (!overlay.get() && !document.querySelector('.editor[data-unsaved]'))
        await send({ verb: intent.show, args: {} })
  }
}
