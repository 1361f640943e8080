import type { Command, Completion, Param, VerbInfo } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import { fail, ok, type Result } from '../../shared/result'
import { listOf } from '../../shared/text'
import { dispatch, paramsFor } from '../rules/engine/arguments'
import { exampleOf } from '../rules/engine/examples'
import { param } from '../rules/engine/params'
import type { World } from '../rules/engine/play'
import type { TypedDie } from '../rules/engine/typed-dice'
import { partedByGame } from '../rules/model/games-shown'
import { isDie, readDice } from './dice'
import { findName, named, nearest } from './names'
import { isNext, readParam, suggestFor } from './params'
import { timeLength, type Parsing } from './parsing'
import { Scanner } from './scanner'
import { isSigned, quoted, Unreadable, unreadable } from './tokens'
import { characterNames } from './vocabulary'

export interface Line {
  command: Command
  dice: TypedDie[]
}

export interface Read<T> {
  result: Result<T>
  completions: Completion[]
}

/** Runs a reader over a line, turning what it cannot read into a failure. */
export function scan<T>(text: string, read: (scanner: Scanner) => T): Read<T> {
  if (text.length > LIMITS.line)
    return { result: fail(`A line is limited to ${LIMITS.line} characters.`), completions: [] }
  const scanner = new Scanner(text)
  try {
    return { result: ok(read(scanner)), completions: scanner.completions }
  } catch (error) {
    if (error instanceof Unreadable) return { result: fail(error.message), completions: scanner.completions }
    throw error
  }
}

/** A verb outranks a name; a name outranks the start of a verb. */
function readVerb(world: World, verbs: readonly VerbInfo[], scanner: Scanner): VerbInfo {
  const first = scanner.peek() ?? unreadable('Type a command, or ? for the list.')
  const called = (name: string) => verbs.find((verb) => verb.name === name || verb.aliases?.includes(name))
  const characters = characterNames(world)
  scanner.suggest(
    characters.map((each) => (called(each.words[0] ?? '') ? { ...each, insert: quoted(each.label) } : each)),
  )
  const [offered] = partedByGame(world, verbs)
  scanner.suggest(offered.map(({ name, title }) => ({ label: name, hint: title })))

  const exact = first.kind === 'word' ? called(first.key) : undefined
  const isTime = /^[-+−]/.test(first.text) || timeLength(scanner, param('time', '', 'span')) > 0
  const isCaster = findName(scanner, { noun: 'character', likely: characters }).found.length > 0
  const implied = isTime ? 'wait' : isCaster ? 'cast' : ''
  const startedAmong = (some: readonly VerbInfo[]) =>
    [...new Set(some.map(({ name }) => name))].filter((name) => first.key !== '' && name.startsWith(first.key))
  const started = startedAmong(startedAmong(offered).length > 0 ? offered : verbs)
  const verb = exact ?? called(implied) ?? (started.length === 1 ? called(started[0] ?? '') : undefined)
  if (!verb && started.length > 0) unreadable(`“${first.text}” could be ${listOf(started, 'or')}. Type more of it.`)
  if (!verb) {
    const meant = nearest(first.key, [...characters, ...offered.map(({ name }) => named(name, name))])
    unreadable(
      `“${first.text}” is neither a command nor a character. ${meant ? `Did you mean ${meant.label}?` : 'Type ? for the list of commands.'}`,
    )
  }
  if (exact || !implied) scanner.take()
  const who = findName(scanner, { noun: 'character', likely: characters }).found.map(({ id }) => id)
  return dispatch(world, verbs, { verb: verb.name, args: { who } }) ?? verb
}

/** An option's word where a new name is due: `timer secret Ambush`. It is never taken into the name unless that is all. */
function isOptionBeforeName({ scanner, following }: Parsing, option: Param): boolean {
  const [word, next] = [scanner.peek(), scanner.peek(1)]
  if (option.type !== 'flag' || !word || !next || (following && timeLength(scanner, following, 1) > 0)) return false
  if (word.text === word.key && (next.kind === 'quoted' || /^\p{Lu}/u.test(next.text))) return true
  return unreadable(
    `“${word.text}” could be an option or the start of the name. Put the option last, or the name in quotes.`,
  )
}

function readArguments(world: World, verb: VerbInfo, scanner: Scanner): Line {
  const command: Command = { verb: verb.name, args: {} }
  const { args } = command
  const positional = verb.params.filter(({ words }) => !words)
  const dice: TypedDie[] = []
  const count = verb.params.find(({ words }) => words?.includes('x'))
  const countAt = scanner.tokens.findIndex(
    ({ kind, key }, at) => at > scanner.at && kind === 'word' && /^([x×]\d+|\d+[x×])$/.test(key),
  )
  if (count && countAt >= 0) args[count.key] = Number(scanner.tokens.splice(countAt, 1)[0]?.key.replace(/\D/, ''))
  for (;;) {
    const introduced = paramsFor(world, verb, args).filter(({ words, key }) => words && !(key in args))
    const keywords = introduced.flatMap(({ words }) => words ?? [])
    const [next, following] = positional
    const parsing: Parsing = { world, verb, scanner, args, keywords, following }
    const free = !next || next.optional
    if (verb.name === 'cast' && next?.key === 'spell') scanner.skipWord('casts')
    const token = scanner.peek()
    if (next && !token) suggestFor(parsing, next)
    if (free) scanner.suggest(introduced.map(({ words, label }) => ({ label: words?.[0] ?? '', hint: label })))
    if (!token) return { command, dice }

    const option = token.kind === 'word' ? introduced.find(({ words }) => words?.includes(token.key)) : undefined
    const modifier =
      free && isSigned(token) && next?.type !== 'amount' ? introduced.find(({ key }) => key === 'mod') : undefined
    if (modifier) args[modifier.key] = readParam(parsing, modifier)
    else if (option && (free || (next.type === 'name' && isOptionBeforeName(parsing, option)))) {
      scanner.take()
      if (scanner.done && option.type !== 'flag') suggestFor(parsing, option)
      args[option.key] = readParam({ ...parsing, following: next }, option)
    } else if (next && token.kind === 'comma' && next.type !== 'text') scanner.take()
    else if (next && (token.kind !== 'colon' || next.type === 'text')) {
      if (!next.optional || isNext(parsing, next)) args[next.key] = readParam(parsing, next)
      else if (next.type === 'game') suggestFor(parsing, next)
      positional.shift()
    } else if (verb.rolls && (token.kind === 'colon' || isDie(token))) dice.push(...readDice(scanner, keywords))
    else if (!scanner.skip('comma')) {
      const options = introduced.map(({ words }) => words?.[0] ?? '')
      unreadable(
        `“${scanner.rest()}” does not fit here. ${options.length > 0 ? `Try ${listOf(options, 'or')}.` : `For example: ${exampleOf(world, verb, args)}`}`,
      )
    }
  }
}

export const readLine = (world: World, verbs: readonly VerbInfo[], text: string): Read<Line> =>
  scan(text, (scanner) => readArguments(world, readVerb(world, verbs, scanner), scanner))
