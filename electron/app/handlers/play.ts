import type { Handlers } from '../../../shared/ipc/channel'
import { playChannels } from '../../../shared/ipc/play'
import { infoOf } from '../../language/forms'
import { spellDetail } from '../../views/spell-detail'
import { assist, formFor } from '../play/previews'
import { requestOf, verbsOf } from '../play/requests'
import { liveSetting } from '../play/setting'
import { Workspace } from '../workspace'

export const playHandlers = (workspace: Workspace): Handlers<typeof playChannels> => ({
  'play:line': ({ line, question }) => workspace.change(() => workspace.requireCurrent().sendLine(line, question)),
  'play:command': (command) => workspace.change(() => workspace.requireCurrent().send(requestOf(command))),
  'play:question': (type) => workspace.change(() => workspace.requireCurrent().send({ type })),
  'play:assist': (line) => assist(liveSetting(workspace.rules), workspace.requireCurrent().campaign, line),
  'play:form': (command) => formFor(liveSetting(workspace.rules), workspace.requireCurrent().campaign, command),
  'play:spell': ({ who, spell }) => spellDetail(workspace.requireCurrent().world, who, spell),
  'play:catalogue': () => ({
    verbs: verbsOf(workspace.rules).map(infoOf),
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
