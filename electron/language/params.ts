import type { Args, Param, VerbInfo } from '../../shared/commands'
import { listOf } from '../../shared/text'
import { parseDuration, parseSpan } from '../rules/notation/duration'
import type { World } from '../rules/engine/play'
import { characterOf } from '../rules/model/sheet'
import { isDie } from './dice'
import { findName, readName, type Lookup } from './names'
import type { Scanner } from './scanner'
import { integerOf, isInteger, isSigned, unreadable, type Token } from './tokens'
import { fieldAt, readValues } from './values'
import { characterNames, fieldsFor, lookupFor } from './vocabulary'

const MOST_TIME_WORDS = 6

export interface Reading {
  world: World
  verb: VerbInfo
  scanner: Scanner
  args: Args
  /** The words that introduce the arguments still to come. */
  keywords: string[]
  /** The positional param after the one being read. */
  following?: Param
}

/** How many words from `ahead` make a time, or 0. */
function timeLength(scanner: Scanner, type: Param['type'], ahead = 0): number {
  const words = scanner.words().slice(ahead, ahead + MOST_TIME_WORDS)
  const parse = type === 'span' ? parseSpan : parseDuration
  for (let length = words.length; length > 0; length--)
    if (
      parse(
        words
          .slice(0, length)
          .map(({ text }) => text)
          .join(' '),
      ).ok
    )
      return length
  return 0
}

/** Where dice may stand in place of a span, `3s` is three successes and not three seconds. */
const isSuccesses = ({ verb }: Reading, { type, optional, words }: Param, token: Token | undefined) =>
  Boolean(verb.rolls && type === 'span' && optional && !words) && /^\d+s$/.test(token?.key ?? '')

/** Takes the time as typed. One that does not read is taken too, for the rules to name its fault. */
function readTime(reading: Reading, param: Param): string {
  const { scanner, keywords } = reading
  const length = timeLength(scanner, param.type)
  return scanner.phrase(
    (token, ahead) =>
      isSuccesses(reading, param, token) || (length > 0 ? ahead >= length : keywords.includes(token.key)),
  )
}

/** A game's id can be a word of the name before it or of a value after it, so the one that a field follows wins. */
function gameWordAt({ world, scanner, verb }: Reading): number {
  const words = scanner.words()
  const gearAt = words.findIndex(({ key }, ahead) => ahead > 0 && key === 'equipment')
  const places = (gearAt < 0 ? words : words.slice(0, gearAt)).flatMap(({ key }, ahead) =>
    ahead > 0 && world.games.some(({ id }) => id === key) ? [ahead] : [],
  )
  const holder = verb.params.find(({ type }) => type === 'values')
  const leadsField = (ahead: number) =>
    holder && fieldAt(scanner, fieldsFor(world, holder, { game: words[ahead]?.key ?? '' }).fields, ahead + 1)
  return places.find(leadsField) ?? places.at(-1) ?? -1
}

/** A new name runs until the next argument can be told from it. */
function readNewName(reading: Reading): string {
  const { world, scanner, keywords, following, verb } = reading
  if (following?.type === 'duration')
    return scanner.phrase((token, ahead) => timeLength(scanner, 'duration', ahead) > 0 || /^[-−]\d/.test(token.text))
  if (following?.type !== 'game')
    return scanner.phrase((token) => keywords.includes(token.key) || (!!verb.rolls && isDie(token)))

  const game = gameWordAt(reading)
  if (game > 1 && scanner.peek(game - 1)?.key === 'npc') unreadable('Put “npc” after the game, with the other fields.')
  if (game > 0) return scanner.phrase((_, ahead) => ahead === game)
  const quoted = scanner.peek()?.kind === 'quoted'
  const capitalised = /^\p{Lu}/u.test(scanner.peek()?.text ?? '')
  const isNumbered = (ahead: number) =>
    isInteger(scanner.peek(ahead + 1)) && !/^\p{Lu}\p{Ll}{3}/u.test(scanner.peek(ahead)?.text ?? '')
  const start = scanner.at
  const name = scanner.phrase((token, ahead) => ['npc', 'max', 'equipment'].includes(token.key) || isNumbered(ahead))
  const last = scanner.tokens[scanner.at - 1]
  // `Mira blaed mind 9` is a slip, not a non-caster called "Mira blaed".
  if (!quoted && last && scanner.at - start > 1 && (capitalised || !scanner.done) && /^\p{Ll}/u.test(last.text)) {
    scanner.at--
    const games = world.games.map(({ id }) => id)
    scanner.suggest(games.map((label) => ({ label })))
    if (games.some((id) => id.startsWith(last.key))) return name.slice(0, -last.text.length - 1)
    unreadable(`“${last.text}” is not a game. Try ${listOf(games, 'or')}, or put the whole name in quotes.`)
  }
  return name
}

/** Anyone's name: a character's if it fits one, as anywhere else, and otherwise the words as they stand. Quotes keep them so. */
function readTarget({ world, scanner, keywords }: Reading): string {
  const lookup = { noun: 'character', likely: characterNames(world), keywords }
  scanner.suggest(lookup.likely)
  const diceParted = scanner.tokens.slice(scanner.at).some(({ kind }) => kind === 'colon')
  const endsName = (token: Token) =>
    keywords.includes(token.key) || token.key === 'and' || isSigned(token) || (!diceParted && isDie(token))
  const { length } = findName(scanner, lookup)
  const after = scanner.peek(length)
  const isCharacter = length > 0 && scanner.peek()?.kind === 'word' && (after?.kind !== 'word' || endsName(after))
  return isCharacter ? readName(scanner, lookup).label : scanner.phrase(endsName)
}

function readList<T>(scanner: Scanner, readOne: () => T): T[] {
  const items = [readOne()]
  while ([scanner.skip('comma'), scanner.skipWord('and')].includes(true)) items.push(readOne())
  return items
}

function lookupOf({ world, args, keywords, verb }: Reading, param: Param): Lookup | undefined {
  const lookup = lookupFor(world, param, args, verb.game)
  return lookup && { ...lookup, keywords }
}

/** Whether the next words are for this optional param, and not for one after it. */
export function isNext(reading: Reading, param: Param): boolean {
  const { scanner } = reading
  const token = scanner.peek()
  if (param.type === 'number') return isInteger(token)
  if (isSuccesses(reading, param, token)) return false
  if (param.type === 'span' || param.type === 'duration')
    return !(reading.verb.rolls && isDie(token) && timeLength(scanner, param.type) === 0)
  if (param.type === 'text' || param.type === 'values') return true
  if (/^[-+−=]?\d/.test(token?.text ?? '')) return false
  const lookup = param.type === 'game' && lookupOf(reading, param)
  return !lookup || findName(scanner, lookup).found.length > 0
}

export function suggestFor(reading: Reading, param: Param): void {
  const { world, scanner, args } = reading
  if (param.type === 'values') readValues(scanner, fieldsFor(world, param, args))
  else if (param.type === 'target' || param.type === 'targets') scanner.suggest(characterNames(world))
  else scanner.suggest(lookupOf(reading, param)?.likely ?? [])
}

export function readParam(reading: Reading, param: Param): Args[string] {
  const { world, scanner, args } = reading
  const lookup = lookupOf(reading, param)
  if (lookup) {
    const who = typeof args.who === 'string' ? characterOf(world, args.who) : undefined
    if (param.of && who && !who.game) unreadable(`${who.name} is not a caster.`)
    const readOne = () => {
      const found = readName(scanner, lookup)
      Object.assign(args, found.args)
      return found.id
    }
    return param.type === 'characters' || param.type === 'spells' ? readList(scanner, readOne) : readOne()
  }
  switch (param.type) {
    case 'flag':
      return true
    case 'number': {
      const [token] = scanner.take()
      return token && isInteger(token)
        ? integerOf(token)
        : unreadable(`${param.label} needs a whole number${token ? `, not “${token.text}”` : ''}.`)
    }
    case 'span':
    case 'duration':
      return readTime(reading, param) || unreadable(`${param.label} needs a time, such as 10m.`)
    case 'name':
      return readNewName(reading)
    case 'target':
      return readTarget(reading)
    case 'targets':
      return readList(scanner, () => readTarget(reading) || unreadable('Name a target.'))
    case 'values':
      return readValues(scanner, fieldsFor(world, param, args))
    default:
      return scanner.rest()
  }
}
