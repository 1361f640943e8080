import type { Command, Completion, VerbInfo } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import { fail, ok, type Result } from '../../shared/result'
import { listOf } from '../../shared/text'
import { paramsFor } from '../rules/engine/arguments'
import { parseSpan } from '../rules/notation/duration'
import type { World } from '../rules/engine/play'
import { isDie, readDice, type TypedDie } from './dice'
import { findName, named, nearest } from './names'
import { isNext, readParam, suggestFor, type Reading } from './params'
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
  scanner.suggest(verbs.map(({ name, title }) => ({ label: name, hint: title })))

  const exact = first.kind === 'word' ? called(first.key) : undefined
  const isTime = /^[-+−]/.test(first.text) || parseSpan(first.text).ok
  const isCaster = findName(scanner, { noun: 'character', likely: characters }).found.length > 0
  const implied = isTime ? 'wait' : isCaster ? 'cast' : ''
  const started = verbs.filter(({ name }) => first.key !== '' && name.startsWith(first.key))
  const verb = exact ?? called(implied) ?? (started.length === 1 ? started[0] : undefined)
  if (!verb && started.length > 0)
    unreadable(
      `“${first.text}” could be ${listOf(
        started.map(({ name }) => name),
        'or',
      )}. Type more of it.`,
    )
  if (!verb) {
    const meant = nearest(first.key, [...characters, ...verbs.map(({ name }) => named(name, name))])
    unreadable(
      `“${first.text}” is neither a command nor a character. ${meant ? `Did you mean ${meant.label}?` : 'Type ? for the list of commands.'}`,
    )
  }
  if (exact || !implied) scanner.take()
  return verb
}

function readArguments(world: World, verb: VerbInfo, scanner: Scanner): Line {
  const command: Command = { verb: verb.name, args: {} }
  const { args } = command
  const positional = verb.params.filter(({ words }) => !words)
  const dice: TypedDie[] = []
  for (;;) {
    const introduced = paramsFor(world, verb, args).filter(({ words, key }) => words && !(key in args))
    const keywords = introduced.flatMap(({ words }) => words ?? [])
    const [param, following] = positional
    const reading: Reading = { world, verb, scanner, args, keywords, following }
    const free = !param || param.optional
    if (verb.name === 'cast' && param?.key === 'spell') scanner.skipWord('casts')
    const token = scanner.peek()
    if (param && !token) suggestFor(reading, param)
    if (free) scanner.suggest(introduced.map(({ words, label }) => ({ label: words?.[0] ?? '', hint: label })))
    if (!token) return { command, dice }

    const keyed = free && token.kind === 'word' ? introduced.find(({ words }) => words?.includes(token.key)) : undefined
    const modifier = free && isSigned(token) ? introduced.find(({ key }) => key === 'mod') : undefined
    if (modifier) args[modifier.key] = readParam(reading, modifier)
    else if (keyed) {
      scanner.take()
      if (scanner.done && keyed.type !== 'flag') suggestFor(reading, keyed)
      args[keyed.key] = readParam({ ...reading, following: undefined }, keyed)
    } else if (param && (token.kind !== 'colon' || param.type === 'text')) {
      if (!param.optional || isNext(reading, param)) args[param.key] = readParam(reading, param)
      else if (param.type === 'game') suggestFor(reading, param)
      positional.shift()
    } else if (verb.rolls && (token.kind === 'colon' || isDie(token))) dice.push(...readDice(scanner, keywords))
    else if (!scanner.skip('comma')) {
      const options = introduced.map(({ words }) => words?.[0] ?? '')
      unreadable(
        `“${scanner.rest()}” does not fit here. ${options.length > 0 ? `Try ${listOf(options, 'or')}.` : `For example: ${verb.example}`}`,
      )
    }
  }
}

export const readLine = (world: World, verbs: readonly VerbInfo[], text: string): Read<Line> =>
  scan(text, (scanner) => readArguments(world, readVerb(world, verbs, scanner), scanner))
