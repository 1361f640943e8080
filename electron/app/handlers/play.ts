import type { Handlers } from '../../../shared/ipc/channel'
import type { playChannels } from '../../../shared/ipc/play'
import { infoOf } from '../../language/forms'
import { spellDetail } from '../../rules/core/spell-detail'
import { assist, formFor, sendCommand, sendLine, verbsOf } from '../play/lines'
import type { Workspace } from '../workspace'

export const playHandlers = (workspace: Workspace): Handlers<typeof playChannels> => ({
  'play:line': ({ line, question }) => workspace.change(() => sendLine(workspace.requireDesk(), line, question)),
  'play:command': (command) => workspace.change(() => sendCommand(workspace.requireDesk(), command)),
  'play:question': (step) =>
    workspace.change(() => {
      const desk = workspace.requireDesk()
      if (step === 'back') return desk.back()
      if (step === 'park') desk.park()
      else desk.open = null
      return { ok: true } as const
    }),
  'play:assist': (line) => assist(workspace.requireDesk(), line),
  'play:form': (command) => formFor(workspace.requireDesk(), command),
  'play:spell': ({ who, spell }) => spellDetail(workspace.requireDesk().world, who, spell),
  'play:catalogue': () => ({
    verbs: verbsOf(workspace).map(infoOf),
    games: workspace.rules.games.map(({ id, name, hue, example, casterFields, spellFields, tableSlots, tags }) => ({
      id,
      name,
      hue,
      example,
      casterFields,
      spellFields,
      tableSlots,
      tags,
    })),
  }),
})
