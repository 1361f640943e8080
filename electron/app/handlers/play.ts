import type { CatalogueGame } from '../../../shared/commands'
import type { Handlers } from '../../../shared/ipc/channel'
import { playChannels } from '../../../shared/ipc/play'
import { infoOf } from '../../language/forms'
import { formulaHints } from '../../rules/magic/library-checks'
import { blocksOf } from '../../rules/model/conditions'
import type { Game } from '../../rules/model/game'
import { spellDetail } from '../../views/spell-detail'
import { assist, formFor } from '../play/previews'
import { requestOf, verbsOf } from '../play/requests'
import { liveSetting } from '../play/setting'
import { Workspace } from '../workspace'

function catalogueGame(game: Game): CatalogueGame {
  const { id, name, hue, example, casterFields, spellFields, tableSlots, tags } = game
  return { id, name, hue, example, casterFields, spellFields, tableSlots, tags, formulaHints: formulaHints(game) }
}

export const playHandlers = (workspace: Workspace): Handlers<typeof playChannels> => ({
  'play:line': ({ line, question }) => workspace.change(() => workspace.requireCurrent().sendLine(line, question)),
  'play:command': (command) => workspace.change(() => workspace.requireCurrent().send(requestOf(command))),
  'play:question': (type) => workspace.change(() => workspace.requireCurrent().send({ type })),
  'play:assist': (line) => assist(liveSetting(workspace.rules), workspace.requireCurrent().campaign, line),
  'play:form': (command) => formFor(liveSetting(workspace.rules), workspace.requireCurrent().campaign, command),
  'play:spell': ({ who, spell }) => spellDetail(workspace.requireCurrent().world, who, spell),
  'play:catalogue': () => ({
    verbs: verbsOf(workspace.rules).map(infoOf),
    games: workspace.rules.games.map(catalogueGame),
    blocks: blocksOf(workspace.rules),
  }),
})
