import type { ImportChoices } from '../../../../shared/ipc/import'
import { fold, listOf, plural } from '../../../../shared/text'
import { createRules } from '../../../rules/create-rules'
import type { Play, World } from '../../../rules/engine/play'
import { run } from '../../../rules/engine/run'
import { gameById } from '../../../rules/model/game'
import { everyone } from '../../../rules/model/sheet'
import { adopt, arrivals, type Arrival, type CharacterFile } from '../../../rules/party/transfer'
import { workable } from '../interpret/spells/workable'
import { freeName } from './duplicates'
import { NO_COLUMNS, shownOf, wordSpell, type Plan, type PlannedList } from './preview'
import { asGuesses } from './spells'
import { shownGuesses } from './ticks'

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

/** A character is never replaced: a namesake joins under a new name, or not at all. */
export function planCharacter(world: World, source: string, given: CharacterFile, choices: ImportChoices): Plan {
  const names = new Set(everyone(world).map(({ name }) => fold(name)))
  const isTaken = (name: string) => names.has(fold(name))
  const duplicate = isTaken(given.name)
  const choice = choices.duplicates ?? 'keep'
  const name = duplicate && choice === 'keep' ? freeName(given.name, isTaken).name : given.name
  const checked = given.spells.map((spell) => ({ id: spell.id, ...workable(world, spell) }))
  const file = { ...given, name, spells: checked.map(({ id, draft }) => ({ ...draft, id })) }
  const work = (play: Play) => adopt(play, file)

  const trial = run(createRules(world.games), world.state, work, {
    date: new Date(0).toISOString(),
    answer: () => undefined,
  })
  const advice = isTaken(name) ? ' Keep both, or remove that one first.' : ''
  const refusals = trial.kind === 'refusal' ? [trial.reason + advice] : []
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
  return {
    work,
    preview: {
      ...NO_COLUMNS,
      source,
      action: `Import ${name}`,
      count: refusals.length > 0 ? 0 : 1,
      game: null,
      duplicates: { count: Number(duplicate), choice },
      guessCount: 0,
      lists: [list.list],
      shown: shownOf([list], choices),
      skipped: [],
      notes: refusals.length > 0 ? refusals : notesOn(file, spells),
    },
  }
}
