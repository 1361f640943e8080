import type { Handlers } from '../../../shared/ipc/channel'
import type { playChannels } from '../../../shared/ipc/play'
import { blockSchema } from '../../../shared/library'
import { infoOf } from '../../language/forms'
import { spellDetail } from '../../views/spell-detail'
import { assist, formFor, sendCommand, sendLine, verbsOf } from '../play/lines'
import type { Workspace } from '../workspace'

const FORMULA_HINTS = {
  range: 'Touch, 30 ft',
  duration: 'instant, scene, 10m, 1d6 hours',
  damage: '2d6, 1d8+level',
  numbers: 'Radius: 10 ft, Creatures: 3',
}

export const playHandlers = (workspace: Workspace): Handlers<typeof playChannels> => ({
  'play:line': ({ line, question }) => workspace.change(() => sendLine(workspace.requireCurrent(), line, question)),
  'play:command': (command) => workspace.change(() => sendCommand(workspace.requireCurrent(), command)),
  'play:question': (step) =>
    workspace.change(() => {
      const current = workspace.requireCurrent()
      if (step === 'back') return current.back()
      if (step === 'park') current.park()
      else current.open = null
      return { ok: true } as const
    }),
  'play:assist': (line) => assist(workspace.requireCurrent(), line),
  'play:form': (command) => formFor(workspace.requireCurrent(), command),
  'play:spell': ({ who, spell }) => spellDetail(workspace.requireCurrent().world, who, spell),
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
      formulaHints: FORMULA_HINTS,
    })),
    blocks: blockSchema.options.map((id) => ({ id, label: id })),
  }),
})
