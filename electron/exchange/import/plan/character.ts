import type { ImportChoices } from '../../../../shared/ipc/import'
import { fold, listOf, plural } from '../../../../shared/text'
import { declareGame } from '../../../rules/campaign/declaring'
import type { Play, Procedure, World } from '../../../rules/engine/play'
import { gameById } from '../../../rules/model/game'
import { everyone } from '../../../rules/model/sheet'
import { adopt, arrivals, type Arrival, type CharacterFile } from '../../../rules/party/transfer'
import { workable } from '../interpret/spells/workable'
import { freeName } from './duplicates'
import { gameLists } from './game-list'
import { hasNamesake, isArriving, planGames, refiled, type PlannedGames } from './games'
import { NO_COLUMNS, shownOf, wordSpell, type Plan, type PlannedList } from './preview'
import { mishapUses, putIntoUse } from './slots'
import { asGuesses } from './spells'
import { shownGuesses } from './ticks'
import { trialOf } from './trial'

const BADGES: Partial<Record<Arrival['fate'], string>> = {
  new: 'new to the library',
  replaces: 'replaces the shipped one',
  yields: 'your version, not theirs',
}

function notesOn({ name, timers, staying }: CharacterFile, spells: Arrival[]): string[] {
  const yielding = spells.filter(({ fate }) => fate === 'yields').map(({ spell }) => spell.name)
  return [
    ...(timers ? [] : ['This file is from an earlier Spellwarden, and holds no locks, studies or timers.']),
    ...(timers?.length
      ? [`${name} brings ${listOf(timers.map((timer) => timer.name))}, with the time that was left.`]
      : []),
    ...(staying?.length ? [`What stays behind in the old campaign: ${listOf(staying)}.`] : []),
    ...(yielding.length > 0
      ? [`Your library has its own ${listOf(yielding)}, which ${name} will learn in place of theirs.`]
      : []),
  ]
}

function gameProblem({ world, games: [own] }: PlannedGames, { name, game }: CharacterFile): string | undefined {
  if (own?.fate === 'refused')
    return `${name}’s game, ${own.declaration.name}, cannot be imported. ${own.notes.join(' ')}`
  if (!game || gameById(world, game)) return undefined
  return `${name} casts by a game called “${game}”, which neither this campaign nor the file has. Import its pack first.`
}

/** A character is never replaced: a namesake joins under a new name, or not at all. */
export function planCharacter(before: World, source: string, given: CharacterFile, choices: ImportChoices): Plan {
  const names = new Set(everyone(before).map(({ name }) => fold(name)))
  const isTaken = (name: string) => names.has(fold(name))
  const duplicate = isTaken(given.name)
  const choice = choices.duplicates ?? (duplicate ? 'keep' : 'skip')
  const name = duplicate && choice === 'keep' ? freeName(given.name, isTaken).name : given.name
  const declared = planGames(before, given.ownGame ? [{ ...given.ownGame, where: '' }] : [], choice)
  const { world, games } = declared
  const mishaps = mishapUses(declared)
  const checked = given.spells.map((spell) => ({ id: spell.id, ...workable(world, refiled(games, spell)) }))
  const file: CharacterFile = {
    ...given,
    name,
    game: given.game && refiled(games, { game: given.game }).game,
    spells: checked.map(({ id, draft }) => ({ ...draft, id })),
    timers: given.timers?.map((timer) => (timer.game ? refiled(games, { ...timer, game: timer.game }) : timer)),
  }
  function* work(play: Play): Procedure {
    for (const { declaration } of games.filter(isArriving)) declareGame(play, declaration)
    for (const use of mishaps.uses) putIntoUse(play, use)
    yield* adopt(play, file)
  }

  const trial = trialOf(before, work)
  const advice = isTaken(name) ? ' Keep both, or remove that one first.' : ''
  const problem = gameProblem(declared, file) ?? (trial.kind === 'refusal' ? trial.reason + advice : undefined)
  const gameNotes = games.flatMap(({ fate, declaration, notes }) =>
    fate === 'new' ? `${name} brings their game, ${declaration.name}.` : fate === 'refused' ? [] : notes,
  )
  const spells = arrivals(world.state, file)
  const moved = new Map(checked.map(({ id, notes }) => [id, asGuesses(notes)]))
  const size = `${gameById(world, file.game)?.name ?? 'No magic'}, ${plural(spells.length, 'spell')}`
  const list: PlannedList = {
    list: { id: 'character', kind: 'spells', name, where: '', size, isFixed: true, notes: [] },
    items: () =>
      spells.map(({ theirId: key, spell, fate }) => ({
        ...wordSpell(world, spell),
        key,
        ticked: null,
        guesses: shownGuesses(key, moved.get(key) ?? [], () => true),
        badge: BADGES[fate],
      })),
  }
  const lists = [list, ...gameLists(games)]
  return {
    work,
    preview: {
      ...NO_COLUMNS,
      source,
      action: `Import ${name}`,
      count: problem ? 0 : 1,
      game: null,
      duplicates: { count: Number(duplicate) + games.filter(hasNamesake).length, choice },
      guessCount: 0,
      lists: lists.map((each) => each.list),
      shown: shownOf(lists, choices),
      skipped: [],
      notes: problem ? [problem, ...gameNotes] : [...gameNotes, ...mishaps.notes, ...notesOn(file, spells)],
    },
  }
}
