import type { Option } from '../../shared/fields'
import type { Answer, Question } from '../../shared/questions'
import { listOf } from '../../shared/text'
import type { TypedDie } from '../rules/engine/typed-dice'
import { wholeNumberProblem } from '../rules/model/fields'
import { isDie, readDice } from './dice'
import { scan, type Read } from './line'
import { findName, named, readName, type Lookup } from './names'
import { Scanner } from './scanner'
import { isBareNumber, unreadable } from './tokens'

/** What a line says to an open question. With neither an answer nor dice, the console is to roll. */
export interface TypedAnswer {
  answer?: Answer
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

function readSeveral(scanner: Scanner, options: Option[]): string[] {
  const whole = scanner.line.trim().toLowerCase()
  if (whole === 'all' || whole === 'everyone') return options.map(({ id }) => id)
  if (['none', 'no one', 'nobody', 'n', 'no'].includes(whole)) return []
  const chosen: string[] = []
  while (!scanner.done) if (!scanner.skip('comma')) chosen.push(readOption(scanner, options))
  return chosen
}

function readReply(scanner: Scanner, question: Question, asides: Option[]): TypedAnswer {
  const text = scanner.line.trim()
  const byName = [...(question.kind === 'several' ? [] : question.options), ...asides]
  const isAside =
    asides.some(({ id }) => id === scanner.peek()?.key) && (question.kind !== 'text' || scanner.tokens.length === 1)
  if (isAside) return { answer: { option: scanner.take()[0]?.key ?? '' }, dice: readDice(scanner) }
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
      return { answer: { chosen: readSeveral(scanner, question.options) }, dice: [] }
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
export const readAnswer = (question: Question, asides: Option[], text: string): Read<TypedAnswer> =>
  scan(text, (scanner) => readReply(scanner, question, asides))
