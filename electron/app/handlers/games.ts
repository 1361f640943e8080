import type { Handlers } from '../../../shared/ipc/channel'
import { gameChannels } from '../../../shared/ipc/games'
import { ok } from '../../../shared/result'
import { deleteGame } from '../../rules/campaign/declaring'
import type { Edit, Outcome } from '../../rules/engine/run'
import { gameById } from '../../rules/model/game'
import { calendarOf } from '../../rules/model/house-rules'
import { declarationProblems, isOwnGame } from '../../rules/model/own-games'
import { wordEvent } from '../../views/wording'
import { declarationOf, listGames, saving } from '../game-editor/drafts'
import { MOST_SPELLS, Trial } from '../game-editor/trial'
import { respond } from '../play/respond'
import type { HandlerContext } from './context'

export function gameHandlers({ workspace }: HandlerContext): Handlers<typeof gameChannels> {
  const open = () => workspace.requireCurrent()
  let trial: Trial | null = null

  const dryRun = (edit: Edit) => respond(open().setting, open().campaign, { type: 'edit', edit }).outcome

  function consequencesOf(outcome: Outcome | undefined): string[] {
    const calendar = calendarOf(open().world)
    return outcome?.kind === 'result' ? outcome.events.map((event) => wordEvent(event, calendar)) : []
  }

  return {
    'games:list': () => listGames(open().world),

    'games:check'(draft) {
      const { world, setting } = open()
      const declaration = declarationOf(world, draft)
      const game = gameById(world, declaration.id)
      if (game && !isOwnGame(game)) {
        trial = new Trial(setting, world.state, game.id)
        return { problems: [], consequences: [], trial: trial.view() }
      }
      const problems = declarationProblems(world.games, declaration)
      const outcome = problems.length === 0 ? dryRun(saving(draft, MOST_SPELLS)) : undefined
      trial = outcome?.kind === 'result' ? new Trial(setting, outcome.state, declaration.id) : null
      return {
        problems: outcome?.kind === 'refusal' ? [outcome.reason] : problems,
        consequences: consequencesOf(outcome),
        trial: trial?.view() ?? null,
      }
    },

    'games:testCast'(spell) {
      trial?.cast(spell)
      return trial?.view() ?? null
    },

    'games:save': (draft) =>
      workspace.change(async () => {
        const { id } = declarationOf(open().world, draft)
        const saved = await open().perform(saving(draft))
        return saved.ok ? ok(id) : saved
      }),

    'games:losses': (id) => consequencesOf(dryRun((play) => deleteGame(play, id))),
    'games:delete': (id) => workspace.change(() => open().perform((play) => deleteGame(play, id))),
  }
}
