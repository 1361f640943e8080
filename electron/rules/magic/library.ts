import type { Field } from '../../../shared/fields'
import { spellSchema, tableSchema, type Row, type Spell, type Table } from '../../../shared/library'
import type { Result } from '../../../shared/result'
import { fold, listOf } from '../../../shared/text'
import { setKnown } from '../party/changes'
import { parseDuration, parseSpan } from '../notation/duration'
import { endEffect } from '../time/effects'
import { listField, nameProblem, textField, valueProblem } from '../model/fields'
import { diceIn, parseFormula } from '../notation/formula'
import { gameById } from '../model/game'
import { announce, newId, refuse, type Play, type World } from '../engine/play'
import { allEffects, everyone } from '../model/sheet'
import { splitNumber } from './spell-effects'
import { lookUp } from '../model/state'

type Games = Pick<World, 'games'>

/** A spell or table without an id is new; with one, it replaces what has that id. */
export type Draft<T> = Omit<T, 'id'> & { id?: string }

export const COMMON_SPELL_FIELDS: Field[] = [
  textField('range', 'Range', { hint: 'Touch, 30 ft, succ*10 ft' }),
  textField('duration', 'Duration', { hint: 'instant, scene, 10m, 1d6 hours, succ days, permanent' }),
  textField('damage', 'Damage', { hint: '2d6, succ*3' }),
  listField('numbers', 'Other numbers', { hint: 'Radius: succ*10 ft, Targets: 3' }),
  listField('tags', 'Tags', { aliases: ['tag'] }),
  textField('text', 'Text', { aliases: ['description', 'effect'] }),
]

const failure = (label: string, result: Result<unknown>) => (result.ok ? undefined : `${label}: ${result.error}`)

const formulaProblem = (label: string, text: string | undefined) =>
  text ? failure(label, parseFormula(text)) : undefined

function shapeProblem(schema: typeof spellSchema | typeof tableSchema, draft: object): string | undefined {
  const issue = schema.safeParse({ ...draft, id: 'draft' }).error?.issues[0]
  return issue && `${issue.path.join(' ')}: ${issue.message}.`
}

/** What the schema cannot see: whether the spell's formulas read, and its values fit its game. */
export function spellContentProblem(world: Games, spell: Draft<Spell>): string | undefined {
  const game = gameById(world, spell.game)
  if (!game) return `There is no game called “${spell.game}”.`
  const unlabelled = spell.numbers.find((line) => splitNumber(line).includes(''))
  return (
    failure('Duration', parseDuration(spell.duration)) ??
    formulaProblem('Damage', spell.damage) ??
    (unlabelled === undefined ? undefined : `“${unlabelled}” needs a label and a value, such as Radius: 30 ft.`) ??
    game.spellFields.map((field) => valueProblem(field, spell.values[field.key])).find(Boolean)
  )
}

export const spellProblem = (world: Games, spell: Draft<Spell>): string | undefined =>
  nameProblem(spell.name) ?? shapeProblem(spellSchema, spell) ?? spellContentProblem(world, spell)

export function rowProblem(row: Row): string | undefined {
  if (row.max !== null && row.max < row.min) return `its range runs backwards, from ${row.min} to ${row.max}.`
  const duration = parseDuration(row.duration ?? '')
  const shapesTimer = row.blocks?.length || row.every || row.touchDamage || row.alarm
  if (shapesTimer && duration.ok && duration.value === 'instant') return 'what lasts a while needs a duration.'
  if (Boolean(row.every) !== Boolean(row.tickDamage)) return 'a repeating tick needs both its interval and its damage.'
  return (
    nameProblem(row.name) ??
    failure('Duration', duration) ??
    (row.every ? failure('Interval', parseSpan(row.every)) : undefined) ??
    formulaProblem('Damage', row.damage) ??
    formulaProblem('Tick damage', row.tickDamage) ??
    formulaProblem('Touch damage', row.touchDamage)
  )
}

export function tableContentProblem(world: Games, table: Draft<Table>): string | undefined {
  if (!gameById(world, table.game)) return `There is no game called “${table.game}”.`
  const dice = parseFormula(table.dice)
  if (!dice.ok || diceIn(dice.value).length === 0) return failure('Dice', dice) ?? 'A table needs dice, such as 1d20.'
  if (table.rows.length === 0) return 'A table needs at least one row.'
  for (const [index, row] of table.rows.entries()) {
    const problem = rowProblem(row)
    if (problem) return `Row ${index + 1}: ${problem}`
  }
  return undefined
}

export const tableProblem = (world: Games, table: Draft<Table>): string | undefined =>
  nameProblem(table.name) ?? tableContentProblem(world, table) ?? shapeProblem(tableSchema, table)

/** Within one game, a name is one spell or one table. */
export const identityOf = ({ game, name }: { game: string; name: string }): string => `${game} ${fold(name)}`

export const knowersOf = (world: World, spellId: string) =>
  everyone(world).filter(({ spells }) => lookUp(spells, spellId))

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
  return tables
}

export function deleteFromLibrary(play: Play, id: string): void {
  const spell = lookUp(play.before.spells, id)
  const item = spell ?? lookUp(play.before.tables, id) ?? refuse('That is no longer in the library.')
  announce(play, 'setup', `${item.name} is deleted from the library`)
  if (!spell) return void delete play.state.tables[id]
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
  announce(play, 'setup', title)
  saveSpells(play, spells)
  saveTables(play, tables)
}
