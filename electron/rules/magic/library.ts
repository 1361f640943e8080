import type { Spell, Table } from '../../../shared/library'
import { listOf } from '../../../shared/text'
import { newId, refuse, type Play, type World } from '../engine/play'
import { headline } from '../engine/recording'
import { identityOf } from '../model/saved-state'
import { allEffects, everyone } from '../model/sheet'
import { lookUp, type Character } from '../model/state'
import { setKnown } from '../party/changes'
import { endEffect } from '../time/effects'
import { spellProblem, tableProblem, type Draft } from './library-checks'
import { followRename } from './linked-tables'

/** Those who know the spell, or are studying it. */
export function knowersOf(world: World, spellId: string): Character[] {
  const students = allEffects(world).filter(({ kind, spell }) => kind === 'study' && spell === spellId)
  return everyone(world).filter(
    ({ id, spells }) => lookUp(spells, spellId) || students.some(({ owner }) => owner === id),
  )
}

/** Gives each draft its id, and refuses a name that another already has. */
function identified<T extends Spell | Table>(play: Play, held: Record<string, T>, drafts: Draft<T>[], letter: string) {
  const owners = new Map(Object.values(held).map((item) => [identityOf(item), item.id]))
  return drafts.map((draft) => {
    const old =
      draft.id === undefined
        ? undefined
        : (lookUp(held, draft.id) ?? refuse(`${draft.name} is no longer in the library.`))
    const item = { ...draft, name: draft.name.trim(), id: old?.id ?? newId(play, letter) } as T
    if ((owners.get(identityOf(item)) ?? item.id) !== item.id)
      refuse(`The library already has one called ${item.name}.`)
    owners.set(identityOf(item), item.id)
    return item
  })
}

export function saveSpells(play: Play, drafts: Draft<Spell>[]): Spell[] {
  for (const draft of drafts) {
    const problem = spellProblem(play, draft)
    if (problem) refuse(drafts.length > 1 ? `${draft.name}: ${problem}` : problem)
    const knowers = draft.id && play.before.spells[draft.id]?.game !== draft.game ? knowersOf(play, draft.id) : []
    if (knowers.length > 0)
      refuse(`${draft.name} cannot change games while ${listOf(knowers.map(({ name }) => name))} knows it.`)
  }
  const spells = identified<Spell>(play, play.before.spells, drafts, 's')
  for (const spell of spells) play.state.spells[spell.id] = spell
  return spells
}

function saveTables(play: Play, drafts: Draft<Table>[]): Table[] {
  for (const draft of drafts) {
    const problem = tableProblem(play, draft)
    if (problem) refuse(drafts.length > 1 ? `${draft.name}: ${problem}` : problem)
  }
  const tables = identified<Table>(play, play.before.tables, drafts, 't')
  for (const { rows, ...rest } of tables) {
    const [old, held] = [play.before.tables[rest.id], play.state.tables[rest.id]]
    if (!old || !held) play.state.tables[rest.id] = { ...rest, rows }
    else {
      // Only the rows that differ are touched, so that the undo step does not hold the table twice over.
      Object.assign(held, rest)
      held.rows.splice(rows.length)
      for (const [index, row] of rows.entries())
        if (JSON.stringify(row) !== JSON.stringify(old.rows[index])) held.rows[index] = row
    }
  }
  for (const table of tables) followRename(play.state, play.before.tables[table.id] ?? table, table)
  return tables
}

export function deleteFromLibrary(play: Play, id: string): void {
  const spell = lookUp(play.before.spells, id)
  const item = spell ?? lookUp(play.before.tables, id) ?? refuse('That is no longer in the library.')
  headline(play, 'setup', `${item.name} is deleted from the library`)
  delete play.state.tables[id]
  if (!spell) return
  for (const knower of knowersOf(play, id)) setKnown(play, knower, spell, false)
  for (const effect of allEffects(play)) if (effect.spell === id && effect.kind !== 'spell') endEffect(play, effect)
  delete play.state.spells[id]
}

export interface LibraryChange {
  title: string
  spells?: Draft<Spell>[]
  tables?: Draft<Table>[]
}

/** All or nothing, and one undo step. */
export function changeLibrary(play: Play, { title, spells = [], tables = [] }: LibraryChange): void {
  headline(play, 'setup', title)
  saveSpells(play, spells)
  saveTables(play, tables)
}
