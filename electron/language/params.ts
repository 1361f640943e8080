import type { Args, Param } from '../../shared/commands'
import type { Values } from '../../shared/fields'
import type { World } from '../rules/engine/play'
import { characterOf } from '../rules/model/sheet'
import type { Character } from '../rules/model/state'
import { parseSpan } from '../rules/notation/duration'
import { isDie } from './dice'
import { findName, readName, type Lookup } from './names'
import { readNewName } from './new-names'
import { timeLength, type Parsing } from './parsing'
import { Scanner } from './scanner'
import { isInteger, isSigned, unreadable, type Token } from './tokens'
import { readNumber, readValues } from './values'
import { characterNames, fieldsFor, groupNames, lookupFor } from './vocabulary'

const isTime = ({ type }: Param) => type === 'span' || type === 'duration'

/** Where dice may stand in place of a span, `3s` is three successes and not three seconds. */
const isSuccesses = ({ verb }: Parsing, { type, optional, words }: Param, token: Token | undefined) =>
  Boolean(verb.rolls && type === 'span' && optional && !words) && /^\d+s$/.test(token?.key ?? '')

/** Takes the time as typed, in which `every hour` is one hour. One that does not read is taken too, for the rules to name its fault. */
function readTime(parsing: Parsing, param: Param): string {
  const { scanner, keywords } = parsing
  scanner.skipWord('for')
  const unit = `1 ${scanner.peek()?.text}`
  if (param.words && scanner.peek()?.kind === 'word' && /^1 \p{L}{3,}$/u.test(unit) && parseSpan(unit).ok) {
    scanner.take()
    return unit
  }
  const length = timeLength(scanner, param)
  const isPast = (token: Token, ahead: number) => (length > 0 ? ahead >= length : keywords.includes(token.key))
  return scanner.phrase((token, ahead) => isSuccesses(parsing, param, token) || isPast(token, ahead))
}

/** A number, or dice with whatever is added to them: `2d6 + 1`. */
function readAmount({ scanner }: Parsing, { label }: Param): number | string {
  const isJoined = (token: Token, ahead: number) =>
    /^[-+−*]/.test(token.text) || /[-+−*]$/.test(scanner.peek(ahead - 1)?.text ?? '')
  const text =
    scanner.phrase((token, ahead) => !isJoined(token, ahead)) || unreadable(`${label} needs a number or dice.`)
  return /^[-+]?\d+$/.test(text) ? Number(text) : text
}

function readPlainNumber({ scanner }: Parsing, { label, signed, min = 0 }: Param): number | string {
  const number = readNumber(scanner, label)
  if (typeof number === 'number' || signed) return number
  if (min >= 0 && number.startsWith('+'))
    unreadable(`${label} is a plain number here, not a change. Leave out the sign.`)
  return Number(number) || 0
}

/** Anyone's name: a character's if it fits one, as anywhere else, and otherwise the words as they stand. Quotes keep them so. */
function readTarget({ world, scanner, keywords, following }: Parsing): string {
  const lookup = { noun: 'character', likely: characterNames(world), keywords }
  scanner.suggest(lookup.likely)
  const diceParted = scanner.tokens.slice(scanner.at).some(({ kind }) => kind === 'colon')
  const endsName = (token: Token, ahead: number) =>
    keywords.includes(token.key) ||
    token.key === 'and' ||
    isSigned(token) ||
    (!diceParted && isDie(token)) ||
    (!!following && isTime(following) && timeLength(scanner, following, ahead) > 0)
  const { length } = findName(scanner, lookup)
  const after = scanner.peek(length)
  const isCharacter =
    length > 0 && scanner.peek()?.kind === 'word' && (after?.kind !== 'word' || endsName(after, length))
  return isCharacter ? readName(scanner, lookup).label : scanner.phrase(endsName)
}

/** Everyone in the group that the next words name, unless they are one character's name too. */
export function readGroup(world: World, scanner: Scanner, evenAbsent = false): Character[] | undefined {
  const words = scanner.words().map(({ key }) => key)
  const group = groupNames(world, evenAbsent).find((each) => each.words.every((word, index) => words[index] === word))
  if (!group || findName(scanner, { noun: '', likely: characterNames(world) }).length >= group.words.length)
    return undefined
  scanner.take(group.words.length)
  return group.id.split(',').flatMap((id) => characterOf(world, id) ?? [])
}

/** A comma before an option, or before the dice, ends the list. */
function readList({ scanner, keywords }: Parsing, readSome: () => string | string[]): string[] {
  const items = [readSome()]
  for (;;) {
    const [comma, and] = [scanner.skip('comma'), scanner.skipWord('and')]
    const next = scanner.peek()
    const isOver =
      next?.kind === 'colon' || (next?.kind === 'word' && (keywords.includes(next.key) || /^=?\d/.test(next.key)))
    if ((!comma && !and) || isOver) return items.flat()
    items.push(readSome())
  }
}

function lookupOf({ world, args, keywords, verb }: Parsing, param: Param): Lookup | undefined {
  const lookup = lookupFor(world, param, args, verb)
  return lookup && { ...lookup, keywords }
}

/** Whether the next words are for this optional param, and not for one after it. */
export function isNext(parsing: Parsing, param: Param): boolean {
  const { scanner, verb } = parsing
  const token = scanner.peek()
  if (param.type === 'number') return isInteger(token)
  if (param.type === 'amount') return /^(\(?\d|d[\d%])/.test(token?.key ?? '')
  if (param.type === 'choice' && parsing.following) return param.options?.some(({ id }) => id === token?.key) ?? false
  if (isSuccesses(parsing, param, token)) return false
  if (isTime(param)) return !(verb.rolls && isDie(token) && timeLength(scanner, param) === 0)
  if (param.type === 'text' || param.type === 'values') return true
  if (/^[-+−=]?\d/.test(token?.text ?? '')) return false
  const lookup = param.type === 'game' && lookupOf(parsing, param)
  return !lookup || findName(scanner, lookup).found.length > 0
}

export function suggestFor(parsing: Parsing, param: Param): void {
  const { world, scanner, args } = parsing
  if (param.type === 'values') readValues(scanner, fieldsFor(world, param, args))
  else if (param.type === 'target' || param.type === 'targets') scanner.suggest(characterNames(world))
  else scanner.suggest(lookupOf(parsing, param)?.likely ?? [])
}

export function readParam(parsing: Parsing, param: Param): Args[string] {
  const { world, scanner, args } = parsing
  const lookup = lookupOf(parsing, param)
  if (lookup) {
    const who = typeof args.who === 'string' ? characterOf(world, args.who) : undefined
    if (param.of && who && !who.caster) unreadable(`${who.name} is not a caster.`)
    const readOne = () => {
      const found = readName(scanner, lookup)
      Object.assign(args, found.args)
      return found.id
    }
    if (param.type === 'characters')
      return readList(parsing, () => readGroup(world, scanner, param.evenAbsent)?.map(({ id }) => id) ?? readOne())
    return param.type === 'spells' ? readList(parsing, readOne) : readOne()
  }
  switch (param.type) {
    case 'flag':
      return true
    case 'number':
      return readPlainNumber(parsing, param)
    case 'amount':
      return readAmount(parsing, param)
    case 'span':
    case 'duration':
      return readTime(parsing, param) || unreadable(`${param.label} needs a time, such as 10m.`)
    case 'name':
      return readNewName(parsing)
    case 'target':
      return readTarget(parsing)
    case 'targets':
      return readList(
        parsing,
        () =>
          readGroup(world, scanner)?.map(({ name }) => name) ?? (readTarget(parsing) || unreadable('Name a target.')),
      )
    case 'values':
      return { ...(args[param.key] as Values | undefined), ...readValues(scanner, fieldsFor(world, param, args)) }
    default:
      return scanner.rest()
  }
}
