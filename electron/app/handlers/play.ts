import type { Handlers } from '../../../shared/ipc/channel'
import { playChannels } from '../../../shared/ipc/play'
import { spellDetail } from '../../views/spell-detail'
import { catalogueOf } from '../play/catalogue'
import { formFor, respondToForm } from '../play/form-view'
import { assist } from '../play/previews'
import { requestOf, verbsOf } from '../play/requests'

import { Workspace } from '../workspace'

export const playHandlers = (workspace: Workspace): Handlers<typeof playChannels> => ({
  'play:line': ({ line, question }) => workspace.change(() => workspace.requireCurrent().sendLine(line, question)),
  'play:command': (command) => workspace.change(() => workspace.requireCurrent().send(requestOf(command))),
  'play:question': (type) => workspace.change(() => workspace.requireCurrent().send({ type })),
  'play:assist'(line) {
    const { setting, campaign } = workspace.requireCurrent()
    return assist(setting, campaign, line)
  },
  'play:form'(command) {
    const { setting, campaign } = workspace.requireCurrent()
    return formFor(setting, campaign, command)
  },
  'play:submit': (command) =>
    workspace.change(() => {
      const open = workspace.requireCurrent()
      return open.commit(respondToForm(open.setting, open.campaign, command))
    }),
  'play:spell': ({ who, spell }) => spellDetail(workspace.requireCurrent().world, who, spell),
  'play:catalogue'() {
    const { current } = workspace
    const { rules } = current ?? workspace
    // Help also opens from the start screen.
    return catalogueOf(current?.world ?? { games: rules.games, state: rules.newState() }, verbsOf(rules))
  },
})
