import type { Declaration } from '../../../../shared/declaration'
import { LIMITS } from '../../../../shared/limits'
import { fold, listOf } from '../../../../shared/text'
import { declareGame } from '../../../rules/campaign/declaring'
import type { World } from '../../../rules/engine/play'
import { mishapTableOf, type CarriedGame } from '../../../rules/model/carried-games'
import { freeId } from '../../../rules/model/game-ids'
import { declarationProblems, gamesIn } from '../../../rules/model/own-games'
import { castersOf } from '../../../rules/model/sheet'
import { isSameContent } from '../../../rules/party/transfer'
import { freeName, type DuplicateChoice } from './duplicates'
import { trialOf } from './trial'

/** `held` is one that the campaign has already, and `duplicate` one that gives way to a different namesake. */
export interface PlannedGame extends CarriedGame {
  where: string
  /** Its id in the file. `declaration` is the game that it is in this campaign. */
  theirId: string
  fate: 'new' | 'replaces' | 'copy' | 'held' | 'duplicate' | 'refused'
  notes: string[]
}

export interface PlannedGames {
  games: PlannedGame[]
  /** The campaign as it will be once they are declared. */
  world: World
}

type Settled = Pick<PlannedGame, 'declaration' | 'fate' | 'notes'>

export const isArriving = ({ fate }: Settled): boolean => fate === 'new' || fate === 'replaces' || fate === 'copy'
export const hasNamesake = ({ fate }: Settled): boolean =>
  fate === 'duplicate' || fate === 'replaces' || fate === 'copy'

function castersNote(world: World, { id, name }: Declaration, fate: string): string {
  const casters = castersOf(world, id).map((caster) => caster.name)
  return casters.length > 0 ? `${listOf(casters)} will ${fate}.` : `Nobody here casts by ${name}.`
}

function keptBeside(world: World, theirs: Declaration, yours: Declaration): Settled {
  const stem = theirs.name.slice(0, LIMITS.gameName - ' (99)'.length).trim()
  const earlier = Object.values(world.state.games).find(
    (own) => own.name.startsWith(`${stem} (`) && isSameContent<Declaration>(own, { ...theirs, name: own.name }),
  )
  if (earlier) return { fate: 'duplicate', declaration: earlier, notes: [`You already have it as ${earlier.name}.`] }
  const isTaken = (each: string) => world.games.some((game) => fold(game.name) === fold(each))
  const name = isTaken(theirs.name) ? freeName(stem, isTaken).name : theirs.name
  return {
    fate: 'copy',
    declaration: { ...theirs, name, id: freeId(world, { ...theirs, name }) },
    notes: [`${name} comes in beside your own ${yours.name}.`, castersNote(world, yours, 'keep your rules')],
  }
}

function settleGame(world: World, { declaration: theirs, mishaps }: CarriedGame, choice: DuplicateChoice): Settled {
  const own = Object.values(world.state.games)
  const yours = own.find(({ name }) => fold(name) === fold(theirs.name)) ?? own.find(({ id }) => id === theirs.id)
  if (!yours) return { fate: 'new', declaration: { ...theirs, id: freeId(world, theirs, theirs.id) }, notes: [] }
  const hasSameMishaps = !mishaps || mishaps.name === mishapTableOf(world, yours.id)?.name
  if (isSameContent<Declaration>(theirs, yours) && hasSameMishaps)
    return { fate: 'held', declaration: yours, notes: [] }
  if (choice === 'keep') return keptBeside(world, theirs, yours)
  if (choice === 'replace')
    return {
      fate: 'replaces',
      declaration: { ...theirs, id: yours.id },
      notes: [`This ${theirs.name} replaces your own ${yours.name}.`, castersNote(world, yours, 'cast by its rules')],
    }
  return {
    fate: 'duplicate',
    declaration: yours,
    notes: [
      `Your own ${yours.name} differs from this ${theirs.name}. Yours stays, and takes whatever here fits it.`,
      castersNote(world, yours, 'keep your rules'),
    ],
  }
}

/** Declares a game on trial, to learn what cannot work, or what it does to the casters and spells that are here. */
function tried(world: World, settled: Settled): [Settled, World] {
  const refused = (notes: string[]): [Settled, World] => [{ ...settled, fate: 'refused', notes }, world]
  const problems = declarationProblems(world.games, settled.declaration)
  if (problems.length > 0) return refused(problems)
  const trial = trialOf(world, (play) => declareGame(play, settled.declaration))
  if (trial.kind !== 'result') return refused(trial.kind === 'refusal' ? [trial.reason] : [])
  const changes = trial.events.flatMap((event) =>
    event.type === 'note' ? `${event.who ? `${event.who}: ` : ''}${event.text}.` : [],
  )
  const after = { state: trial.state, games: gamesIn(world.games, trial.state) }
  return [{ ...settled, notes: [...settled.notes, ...changes] }, after]
}

export function planGames(
  before: World,
  carried: (CarriedGame & { where: string })[],
  choice: DuplicateChoice,
): PlannedGames {
  let world = before
  const games: PlannedGame[] = []
  for (const game of carried) {
    const settled = settleGame(world, game, choice)
    const [outcome, after] = isArriving(settled) ? tried(world, settled) : [settled, world]
    games.push({ ...game, ...outcome, theirId: game.declaration.id })
    world = after
  }
  return { games, world }
}

/** Files a spell or a table under the game that its own has become. */
export function refiled<T extends { game: string }>(games: PlannedGame[], item: T): T {
  const game = games.find(({ theirId }) => theirId === item.game)
  return game ? { ...item, game: game.declaration.id } : item
}

/** Why nothing of the game with this id in the file can come in. */
export function refusalOf(games: PlannedGame[], theirId: string | null): string | undefined {
  const game = games.find((each) => each.theirId === theirId)
  return game?.fate === 'refused' ? `Its game, ${game.declaration.name}, cannot be imported.` : undefined
}
