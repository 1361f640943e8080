import { current, isDraft } from 'immer'
import { resetSchema, type Declaration } from '../../../shared/declaration'
import { wordValue, type Field, type Value, type Values } from '../../../shared/fields'
import type { Spell } from '../../../shared/library'
import { LIMITS } from '../../../shared/limits'
import { capitalised, fold, listOf, plural } from '../../../shared/text'
import { refuse, type Play } from '../engine/play'
import { headline, note } from '../engine/recording'
import { saveSpells } from '../magic/library'
import { spellProblem, type Draft } from '../magic/library-checks'
import { sameValue, spokenName, valueProblem } from '../model/fields'
import { spellWords } from '../model/formula-words'
import { gameById, type Game } from '../model/game'
import { slotKey } from '../model/house-rules'
import { declarationProblems, gamesIn, isOwnGame } from '../model/own-games'
import { gamePools, restingValue } from '../model/pools'
import { freshMemory } from '../model/saved-state'
import { allEffects, everyone, extraField, gamesInPlay, isExtraKey, sheetFields } from '../model/sheet'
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

const renamed = (values: Values, names?: Map<string, string>): Values =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [names?.get(key) ?? key, Array.isArray(value) ? [...value] : value]),
  )

/** For the keys of a character's values, and of what they remember about each spell: the old, and the new. */
interface KeyChanges {
  values: Map<string, string>
  memory: Map<string, string>
}

/** A renamed pool takes its ceiling, its levels and what is spent with it, and a number whatever has raised it. */
function keyChanges(was: Declaration, now: Declaration): KeyChanges {
  const changes = (list: 'casterNumbers' | 'spellNumbers' | 'pools', keys: ((name: string) => string)[]) =>
    [...renames(was[list], now[list])].flatMap(([from, to]) => keys.map((key) => [key(from), key(to)] as const))
  const raises = resetSchema.options.map((until) => (name: string) => `${name} raised until ${until}`)
  const levels = Array.from({ length: 9 }, (_, index) => (name: string) => `${name}${index + 1}`)
  return {
    values: new Map([
      ...changes('casterNumbers', [(name) => name, ...raises]),
      ...changes('pools', [(name) => name, (name) => `max${capitalised(name)}`, ...levels]),
    ]),
    memory: new Map([...changes('spellNumbers', raises), ...changes('pools', [(name) => `${name} spent`])]),
  }
}

/** A number that has no field any more stays as the character's own, unless it would be a second ceiling for a pool. */
function keepLeftOvers(play: Play, character: Character, leftOver: Values, old: Game, game: Game | undefined): void {
  const ceilings = gamePools(game, character).map(({ key }) => `max ${key}`)
  for (const [key, value] of Object.entries(leftOver)) {
    const field = old.casterFields.find((each) => each.key === key)
    const own = field ? spokenName(field) : key
    const isEmpty = field?.running && value === 0 && key !== 'hp'
    const isKept = isExtraKey(own) && !valueProblem(extraField(own), value) && !isEmpty && !ceilings.includes(own)
    if (isKept) character.values[own] = value
    if (!game || !value) continue
    const number = `${(field ?? extraField(own)).label} ${wordValue(value)}`
    if (!isKept) note(play, `no longer has ${number}`, character)
    else if (field) note(play, `keeps ${number} as a number of their own`, character)
  }
}

/** Gives a character the sheet of their game as it now is, or with no game none. */
function refitCharacter(play: Play, character: Character, old: Game, game?: Game, changes?: KeyChanges): void {
  const held = renamed(character.values, changes?.values)
  const ceilings = Object.fromEntries(gamePools(old, character).map((pool) => [pool.key, pool.ceiling(character)]))
  const oldCeilings = renamed(ceilings, changes?.values)
  if (!game) Object.assign(character, { game: null, caster: false, spells: {} })
  const fields = sheetFields(game, character.caster)
  const heldFor = (field: Field) => held[field.key] ?? held[spokenName(field)]
  Object.assign(character, {
    values: Object.fromEntries(fields.map((field) => [field.key, fitted(field, heldFor(field))])),
  })

  // A new pool starts full, and one whose ceiling has come down comes down with it.
  for (const pool of gamePools(game, character)) {
    const [left, full] = [held[pool.key], restingValue(play, character, pool)]
    const isLowered = !pool.rises && full < Math.min(Number(left), Number(oldCeilings[pool.key]))
    if (typeof left !== 'number' || isLowered) character.values[pool.key] = full
  }
  for (const field of fields) {
    const [from, to = ''] = [heldFor(field), character.values[field.key]]
    if (from !== undefined && !sameValue(from, to))
      note(play, `${field.label} goes from ${wordValue(from)} to ${wordValue(to)}`, character)
    delete held[field.key]
    delete held[spokenName(field)]
  }
  keepLeftOvers(play, character, held, old, game)

  const fresh = freshMemory(game)
  for (const [id, asItWas] of Object.entries(character.spells)) {
    const memory = renamed(asItWas, changes?.memory)
    if (Object.entries(memory).some(([key, value]) => value && !(key in fresh)))
      note(play, `starts afresh with ${play.before.spells[id]?.name}`, character)
    character.spells[id] = Object.fromEntries(Object.entries(fresh).map(([key, start]) => [key, memory[key] ?? start]))
  }
}

/** Those with a formula that the change breaks. Only a spell that holds a word which is gone is worth checking. */
function brokenSpells<T extends Draft<Spell>>(play: Play, spells: T[], old: Game, game: Game): T[] {
  const words = spellWords(game)
  const gone = Object.keys(spellWords(old)).filter((word) => !(word in words))
  return spells.filter((spell) => {
    const formulas = [spell.range, spell.duration, spell.damage, ...spell.numbers].join().toLowerCase()
    return gone.some((word) => formulas.includes(word)) && spellProblem(play, spell)
  })
}

/** A spell's number that its game no longer has is kept among its other numbers. */
function refitSpell(spell: Spell, old: Numbers, game: Game, names: Map<string, string>): Spell {
  const held = renamed(spell.values, names)
  const values = Object.fromEntries(game.spellFields.map((field) => [field.key, fitted(field, held[field.key])]))
  const dropped = old.filter(({ name }) => fold(name) in held && !(fold(name) in values))
  const numbers = [...spell.numbers, ...dropped.map(({ name }) => `${capitalised(name)}: ${String(held[fold(name)])}`)]
  return { ...spell, values, numbers: numbers.slice(0, 20) }
}

function refitSpells(play: Play, old: Game, was: Declaration, game: Game, now: Declaration): void {
  const names = renames(was.spellNumbers, now.spellNumbers)
  const before = Object.values(play.before.spells).filter((spell) => spell.game === game.id)
  const changed = before.map((spell) => refitSpell(spell, was.spellNumbers, game, names))
  const isBent = (spell: Spell, place: number) => {
    const held = renamed(before[place]?.values ?? {}, names)
    return Object.entries(spell.values).some(([key, value]) => key in held && held[key] !== value)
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
    brokenSpells(play, changed, old, game),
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
  if (gamesInPlay(play)[0] === game && play.state.rules.round === old.round && old.round !== game.round) {
    play.state.rules.round = game.round
    note(play, `A round in this campaign goes from ${old.round} to ${plural(game.round, 'second')}`)
  }
  const changes = keyChanges(was, declaration)
  for (const character of everyone(play).filter((each) => each.game === game.id))
    refitCharacter(play, character, old, game, changes)
  refitSpells(play, old, was, game, declaration)
}

/** Gives a new game copies of another's spells, or of the first few. */
export function copyLibrary(play: Play, from: Game, to: Declaration, most = Infinity): void {
  const game = gameById(play, to.id)
  const was = from.declared?.declaration
  if (!game || !was) return
  const copy = { id: undefined, game: to.id, origin: 'homebrew' as const }
  const names = renames(was.spellNumbers, to.spellNumbers)
  const spells = Object.values(play.before.spells)
    .filter((spell) => spell.game === from.id)
    .slice(0, most)
  const refitted = spells.map((spell) => ({ ...refitSpell(spell, was.spellNumbers, game, names), ...copy }))
  const broken = new Set(brokenSpells(play, refitted, from, game))
  saveSpells(
    play,
    refitted.filter((spell) => !broken.has(spell)),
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
    refitCharacter(play, character, game)
  }
  for (const effect of allEffects(play)) if (effect.kind === 'study' && effect.game === id) endEffect(play, effect)
  for (const spell of spells) delete play.state.spells[spell.id]
  for (const table of tables) delete play.state.tables[table.id]
  if (spells.length + tables.length > 0)
    note(play, `Its ${plural(spells.length, 'spell')} and ${plural(tables.length, 'table')} go with it`)
  delete play.state.rules[slotKey({ id })]
  delete play.state.games[id]
}
