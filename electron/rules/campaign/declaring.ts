import { current, isDraft } from 'immer'
import type { Declaration } from '../../../shared/declaration'
import { wordValue, type Field, type Value, type Values } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { capitalised, fold, listOf, plural } from '../../../shared/text'
import { refuse, type Play } from '../engine/play'
import { headline, note } from '../engine/recording'
import { saveSpells } from '../magic/library'
import { spellProblem } from '../magic/library-checks'

import { sameValue, spokenName, valueProblem } from '../model/fields'
import { gameById, type Game, type Pool } from '../model/game'
import { declarationProblems, gamesIn, isOwnGame } from '../model/own-games'
import { gamePools, restingValue } from '../model/pools'
import { freshMemory } from '../model/saved-state'
import { allEffects, everyone, extraField, isExtraKey, sheetFields } from '../model/sheet'
import type { Character } from '../model/state'
import { endEffect } from '../time/effects'

type Numbers = Declaration['casterNumbers']

/** A number whose name alone has changed, in the same place in its list, keeps its values. */
function renames(before: { name: string }[], after: { name: string }[]): Map<string, string> {
  const [old, now] = [before.map(({ name }) => fold(name)), after.map(({ name }) => fold(name))]
  const pairs = old.map((key, place) => [key, now[place] ?? key] as const)
  return new Map(pairs.filter(([from, to]) => !now.includes(from) && !old.includes(to)))
}

/** The value that a field can hold which is nearest to the one given. */
function fitted(field: Field, value: Value | undefined): Value {
  if (field.type === 'number' && typeof value === 'number') return Math.max(field.min, Math.min(field.max, value))
  return value === undefined || valueProblem(field, value) ? structuredClone(field.default) : value
}

const renamed = (values: Values, names: Map<string, string>): Values =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [names.get(key) ?? key, Array.isArray(value) ? [...value] : value]),
  )

/** Gives a character the sheet of their game as it now is, or with no game none. A number that has no field any more stays as their own. */
function refitCharacter(
  play: Play,
  character: Character,
  old: Game,
  game: Game | undefined,
  names: Map<string, string>,
): void {
  const oldFields = sheetFields(old, character.caster)
  const held = renamed(character.values, names)
  if (!game) Object.assign(character, { game: null, caster: false, spells: {} })
  const fields = sheetFields(game, character.caster)
  const values: Values = {}
  for (const field of fields) {
    const given = held[field.key] ?? held[spokenName(field)]
    delete held[field.key]
    delete held[spokenName(field)]
    values[field.key] = fitted(field, given)
    if (given !== undefined && !sameValue(given, values[field.key]))
      note(play, `${field.label} goes from ${wordValue(given)} to ${wordValue(fitted(field, given))}`, character)
  }
  for (const [key, value] of Object.entries(held)) {
    const field = oldFields.find((each) => each.key === key)
    const own = field ? spokenName(field) : key
    const isKept =
      isExtraKey(own) && !valueProblem(extraField(own), value) && !(field?.running && value === 0 && key !== 'hp')
    if (isKept) values[own] = value
    if (field && game && value)
      note(
        play,
        isKept
          ? `keeps ${field.label} ${wordValue(value)} as a number of their own`
          : `no longer has ${field.label} ${wordValue(value)}`,
        character,
      )
  }
  const isNew = ({ key }: Pool) => !(key in character.values) && ![...names.values()].includes(key)
  const newPools = gamePools(game, character).filter(isNew)
  Object.assign(character, { values })
  for (const pool of newPools) character.values[pool.key] = restingValue(play, character, pool)

  const fresh = freshMemory(game)
  for (const [id, memory] of Object.entries(character.spells)) {
    if (Object.entries(memory).some(([key, value]) => value && !(key in fresh)))
      note(play, `starts afresh with ${play.before.spells[id]?.name}`, character)
    character.spells[id] = Object.fromEntries(Object.entries(fresh).map(([key, start]) => [key, memory[key] ?? start]))
  }
}

/** A spell's number that its game no longer has is kept among its other numbers. */
function refitSpell(spell: Spell, old: Numbers, game: Game, names: Map<string, string>): Spell {
  const held = renamed(spell.values, names)
  const values = Object.fromEntries(game.spellFields.map((field) => [field.key, fitted(field, held[field.key])]))
  const dropped = old.filter(({ name }) => fold(name) in held && !(fold(name) in values))
  const numbers = [...spell.numbers, ...dropped.map(({ name }) => `${capitalised(name)}: ${String(held[fold(name)])}`)]
  return { ...spell, values, numbers: numbers.slice(0, 20) }
}

function refitSpells(play: Play, old: Declaration, game: Game, now: Declaration): void {
  const names = renames(old.spellNumbers, now.spellNumbers)
  const before = Object.values(play.before.spells).filter((spell) => spell.game === game.id)
  const changed = before.map((spell) => refitSpell(spell, old.spellNumbers, game, names))
  const isBent = (spell: Spell, place: number) => {
    const was = renamed(before[place]?.values ?? {}, names)
    return Object.entries(spell.values).some(([key, value]) => key in was && was[key] !== value)
  }
  const told = (spells: Spell[], what: string) => {
    const named = spells.length > 3 ? plural(spells.length, 'spell') : listOf(spells.map(({ name }) => name))
    if (spells.length > 0) note(play, `${named}: ${what}`)
  }
  told(changed.filter(isBent), 'a number is brought within its new range')
  told(
    changed.filter((spell, place) => spell.numbers.length > (before[place]?.numbers.length ?? 0)),
    'the number that the game drops is kept under Other numbers',
  )
  told(
    changed.filter((spell) => spellProblem(play, spell)),
    'a formula names a number that is gone, and must be edited before it is cast',
  )
  for (const [place, spell] of changed.entries())
    if (!sameValue(spell, before[place])) play.state.spells[spell.id] = spell
}

/** Adds a game, or changes the campaign's own game of that id. The entry says what that does to its casters and spells. */
export function declareGame(play: Play, declaration: Declaration): void {
  const [problem] = declarationProblems(play.games, declaration)
  if (problem) refuse(problem)
  const old = gameById(play, declaration.id)
  const games = {
    ...(isDraft(play.state.games) ? current(play.state.games) : play.state.games),
    [declaration.id]: declaration,
  }
  if (Object.keys(games).length > LIMITS.games) refuse(`A campaign is limited to ${LIMITS.games} games of its own.`)
  play.state.games = games
  play.games = gamesIn(play.games, { games })
  headline(play, 'setup', `${declaration.name} is ${old ? 'changed in' : 'added to'} the library`)

  const game = gameById(play, declaration.id)
  const was = old?.declared?.declaration
  if (!old || !was || !game) return
  const names = new Map([...renames(was.casterNumbers, declaration.casterNumbers), ...poolRenames(was, declaration)])
  for (const character of everyone(play).filter((each) => each.game === game.id))
    refitCharacter(play, character, old, game, names)
  refitSpells(play, was, game, declaration)
}

/** A renamed pool takes its ceiling and its levels with it. */
function poolRenames(was: Declaration, now: Declaration): [string, string][] {
  return [...renames(was.pools, now.pools)].flatMap(([from, to]): [string, string][] => [
    [from, to],
    [`max${capitalised(from)}`, `max${capitalised(to)}`],
    ...Array.from({ length: 9 }, (_, index): [string, string] => [`${from}${index + 1}`, `${to}${index + 1}`]),
  ])
}

/** Gives a new game copies of another's spells. */
export function copyLibrary(play: Play, from: Game, to: Declaration): void {
  const game = gameById(play, to.id)
  const was = from.declared?.declaration
  if (!game || !was) return
  const copy = { id: undefined, game: to.id, origin: 'homebrew' as const }
  const names = renames(was.spellNumbers, to.spellNumbers)
  const spells = Object.values(play.before.spells).filter((spell) => spell.game === from.id)
  const refitted = spells.map((spell) => ({ ...refitSpell(spell, was.spellNumbers, game, names), ...copy }))
  saveSpells(
    play,
    refitted.filter((spell) => !spellProblem(play, spell)),
  )
}

/** Its casters stay, as non-casters with their numbers. Its spells and tables go with it. */
export function deleteGame(play: Play, id: string): void {
  const game = gameById(play, id)
  if (!game || !isOwnGame(game)) refuse('Only a game of your own can be deleted.')
  headline(play, 'setup', `${game.name} is deleted from the library`)
  const spells = Object.values(play.before.spells).filter((spell) => spell.game === id)
  const tables = Object.values(play.before.tables).filter((table) => table.game === id)
  for (const character of everyone(play).filter((each) => each.game === id)) {
    if (character.caster) note(play, 'stays as a non-caster, with their numbers and without their spells', character)
    refitCharacter(play, character, game, undefined, new Map())
  }
  for (const effect of allEffects(play)) if (effect.kind === 'study' && effect.game === id) endEffect(play, effect)
  for (const spell of spells) delete play.state.spells[spell.id]
  for (const table of tables) delete play.state.tables[table.id]
  if (spells.length + tables.length > 0)
    note(play, `Its ${plural(spells.length, 'spell')} and ${plural(tables.length, 'table')} go with it`)
  delete play.state.rules[`table.${id}`]
  delete play.state.games[id]
}
