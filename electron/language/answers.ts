import type { Option } from '../../shared/fields'
import type { Answer, OfferView, Question } from '../../shared/questions'
import { listOf } from '../../shared/text'
import type { World } from '../rules/engine/play'
import type { TypedDie } from '../rules/engine/typed-dice'
import { wholeNumberProblem } from '../rules/model/fields'
import { isDie, readDice } from './dice'
import { scan, type Read } from './line'
import { findName, named, readName, type Lookup } from './names'
import { readGroup } from './params'
import { Scanner } from './scanner'
import { isBareNumber, unreadable } from './tokens'

/** What a line says to an open question. With neither an answer nor dice, the console is to roll. */
export interface TypedAnswer {
  answer?: Answer
  /** For a second thought, the characters that it is for. */
  chosen?: string[]
  dice: TypedDie[]
}

const lookupOf = (options: Option[]): Lookup => ({
  noun: 'answer',
  likely: options.map(({ id, label }) => named(id, label.replace(/[:,(].*/, '').trim() || label)),
  others: options.map(({ id }) => named(id, id)),
  diceFollow: true,
})

/** Whether the line starts with one of these options, by name. */
const namesOption = (scanner: Scanner, options: Option[]): boolean =>
  !isDie(scanner.peek()) && findName(scanner, lookupOf(options)).found.length > 0

function readOption(scanner: Scanner, options: Option[]): string {
  const token = scanner.peek()
  if (!token || !isBareNumber(token)) return readName(scanner, lookupOf(options)).id
  scanner.take()
  return (
    options[Number(token.text) - 1]?.id ??
    unreadable(`There is no answer ${token.text}: they run from 1 to ${options.length}.`)
  )
}

export function readSeveral(world: World, scanner: Scanner, options: Option[]): string[] {
  const whole = scanner.line.slice(scanner.peek()?.start).trim().toLowerCase()
  if (whole === 'all' || whole === 'everyone') return options.map(({ id }) => id)
  if (['none', 'no one', 'nobody', 'n', 'no'].includes(whole)) return []
  const chosen: string[] = []
  while (!scanner.done)
    if (!scanner.skip('comma'))
      chosen.push(...(readGroup(world, scanner)?.map(({ id }) => id) ?? [readOption(scanner, options)]))
  return chosen
}

/** A second thought, with its dice or the characters that it is for: `reroll 7`, `apply Borin, Nix`. */
export function readAside(world: World, scanner: Scanner, asides: OfferView[]): TypedAnswer {
  const option = scanner.take()[0]?.key ?? ''
  const { among } = asides.find(({ id }) => id === option) ?? {}
  if (among && !scanner.done) return { answer: { option }, chosen: readSeveral(world, scanner, among), dice: [] }
  return { answer: { option }, dice: readDice(scanner) }
}

/** `4 5 3` in the order listed, where `-` leaves one out; or by name, as in `Tom 4, Ghouls 3`. */
function readNumbers(world: World, scanner: Scanner, { options, min, max }: Extract<Question, { kind: 'numbers' }>) {
  const numbers: Record<string, number> = {}
  const isByName = scanner.tokens.some(({ key }) => /\p{L}/u.test(key))
  for (let place = 0; !scanner.done; place++) {
    const group = isByName ? readGroup(world, scanner)?.map(({ id }) => id) : undefined
    const ids = group ?? [
      isByName ? readName(scanner, { ...lookupOf(options), diceFollow: false }).id : options[place]?.id,
    ]
    scanner.skipWord('at')
    scanner.skip('colon')
    const text = scanner.take()[0]?.text ?? ''
    scanner.skip('comma')
    if (text === '-') continue
    const problem = wholeNumberProblem('Each number', /^\d+$/.test(text) ? Number(text) : text, min, max)
    if (problem) unreadable(problem)
    for (const id of ids)
      numbers[id ?? unreadable(`That is more numbers than the ${options.length} asked for.`)] = Number(text)
  }
  return numbers
}

function readReply(world: World, scanner: Scanner, question: Question, asides: OfferView[]): TypedAnswer {
  const text = scanner.line.trim()
  const byName = [...(question.kind === 'several' || question.kind === 'numbers' ? [] : question.options), ...asides]
  const isAside =
    asides.some(({ id }) => id === scanner.peek()?.key) && (question.kind !== 'text' || scanner.tokens.length === 1)
  if (isAside) return readAside(world, scanner, asides)
  const option = (options: Option[]): TypedAnswer => ({
    answer: { option: readOption(scanner, options) },
    dice: readDice(scanner),
  })
  switch (question.kind) {
    case 'roll':
      if (namesOption(scanner, byName)) return option(byName)
      if (!scanner.done && !isDie(scanner.peek())) {
        const ways = [`${question.count}d${question.sides}`, ...byName.map(({ id }) => id)]
        unreadable(`“${text}” does not answer the question. Type ${listOf(ways, 'or')}, or press Enter to roll.`)
      }
      return { dice: readDice(scanner) }
    case 'choice':
      return text ? option(question.options) : { answer: { option: question.default }, dice: [] }
    case 'several':
      return { answer: { chosen: readSeveral(world, scanner, question.options) }, dice: [] }
    case 'numbers':
      return { answer: { numbers: readNumbers(world, scanner, question) }, dice: [] }
    case 'number': {
      if (namesOption(scanner, question.options)) return option(question.options)
      if (!text && (question.default !== undefined || question.optional))
        return { answer: { number: question.default ?? null }, dice: [] }
      const number = /^\d+$/.test(text) ? Number(text) : text
      const problem = wholeNumberProblem('The answer', number, question.min, question.max)
      return problem ? unreadable(problem) : { answer: { number: Number(number) }, dice: [] }
    }
    case 'text': {
      if (question.options.some(({ id }) => id === text)) return { answer: { option: text }, dice: [] }
      const [first, second] = scanner.tokens
      return { answer: { text: first?.kind === 'quoted' && !second ? first.text : text }, dice: [] }
    }
  }
}

/** `asides` are words that any question takes beside its own answers, such as `park`. */
export const readAnswer = (world: World, question: Question, asides: OfferView[], text: string): Read<TypedAnswer> =>
  scan(text, (scanner) => readReply(world, scanner, question, asides))
