import type { Option } from '../../../shared/fields'
import { LIMITS } from '../../../shared/limits'
import type { Answer, Question, RollQuestion } from '../../../shared/questions'
import { fold } from '../../../shared/text'
import { optionsOf } from '../model/fields'
import { isSameTarget } from '../model/sheet'
import type { Character } from '../model/state'
import type { Dice } from '../notation/formula'
import { phraseOf, say, type Subject, type Words } from './phrase'
import type { Play, Procedure } from './play'
import { record } from './recording'

export interface Roll extends Dice {
  /** Which of the rules' rolls it is. */
  topic: string
  /** Who rolls: a character, or someone who is not on the board. */
  who: Subject
  label: Words
  called?: RollQuestion['called']
  fewest?: number
  /** In a pool, the lowest face that is a success. */
  hitsFrom?: number
  details?: string[]
  options?: Option[]
  /** The players are never told what it came to. */
  secret?: boolean
}

export const GM: Subject = { name: 'GM' }
export const SKIP: Option = { id: 'skip', label: 'Skip' }

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0)
export const facesOf = (answer: Answer): number[] => ('faces' in answer ? answer.faces : [])
export const totalOf = (answer: Answer): number => ('total' in answer ? answer.total : sum(facesOf(answer)))
export const optionOf = (answer: Answer): string | undefined => ('option' in answer ? answer.option : undefined)

/** A question is known by its topic and by the ids of what it names, never by its words. */
function asking(topic: string, words: Words) {
  const { text, about } = phraseOf(words)
  return { topic: [topic, ...about].join(' '), prompt: text }
}

/** The one seam that the console's dice, real dice and a test's dice all pass through. */
export function* askRoll(roll: Roll): Procedure<Answer> {
  const { topic, who, label, count, sides, called = 'total', fewest, details, options = [] } = roll
  const whose = who.id ? topic : `${topic} ${fold(who.name)}`
  return yield { kind: 'roll', ...asking(whose, say`${who}: ${label}`), count, sides, called, fewest, details, options }
}

export function recordRoll(play: Play, roll: Roll, answer: Answer, result?: string): void {
  const { who, count, sides, hitsFrom, secret } = roll
  const { text: label, about } = phraseOf(roll.label)
  const extras = { ...(result && { result }), ...(hitsFrom && { hitsFrom }), ...(secret && { secret }) }
  record(play, { type: 'roll', label, count, sides, faces: facesOf(answer), ...extras }, who, about)
}

/** Rolls and logs dice that are added up. `undefined` means that the GM took one of the roll's options. */
export function* tryTotal(play: Play, roll: Roll): Procedure<number | undefined> {
  const answer = yield* askRoll(roll)
  if ('option' in answer) return undefined
  const total = totalOf(answer)
  recordRoll(play, roll, answer, facesOf(answer).length === 1 ? undefined : String(total))
  return total
}

export function* rollTotal(play: Play, roll: Omit<Roll, 'options'>): Procedure<number> {
  return (yield* tryTotal(play, roll)) ?? 0
}

/** What the next roll is judged by. A command that is parked after that roll, and resumed, gets the same back. */
export function* asItStands<T>(topic: string, circumstances: T): Procedure<T> {
  const answer = yield { kind: 'circumstance', topic, text: JSON.stringify(circumstances) }
  return 'text' in answer ? (JSON.parse(answer.text) as T) : circumstances
}

/** One of the items, by a die with a face for each. */
export function* rollAmong<T extends Subject>(play: Play, roll: Omit<Roll, keyof Dice>, among: T[]) {
  const items = yield* asItStands(
    roll.topic,
    among.map(({ id, name }): Subject => ({ id, name })),
  )
  const details = [items.map(({ name }, index) => `${index + 1} ${name}`).join(' · ')]
  const face = items.length < 2 ? 1 : yield* rollTotal(play, { ...roll, count: 1, sides: items.length, details })
  const rolled = items[face - 1]
  return rolled && among.find((item) => isSameTarget(item, rolled))
}

interface Choosing {
  details?: string[]
  /** The first option, unless this names another. */
  default?: string
}

export function* choose(topic: string, prompt: Words, options: Option[], extras?: Choosing): Procedure<string> {
  const answer = yield { kind: 'choice', ...asking(topic, prompt), options, default: options[0]?.id ?? '', ...extras }
  return optionOf(answer) ?? ''
}

const YES_NO = optionsOf({ yes: 'Yes', no: 'No' })

export function* confirm(topic: string, prompt: Words, usual: 'yes' | 'no', details?: string[]): Procedure<boolean> {
  return (yield* choose(topic, prompt, YES_NO, { details, default: usual })) === 'yes'
}

export function* chooseCharacters(topic: string, prompt: Words, among: Character[]): Procedure<Character[]> {
  if (among.length === 0) return []
  const options = among.map(({ id, name }) => ({ id, label: name }))
  const answer = yield { kind: 'several', ...asking(topic, prompt), options }
  return 'chosen' in answer ? among.filter(({ id }) => answer.chosen.includes(id)) : []
}

type Bounds = Partial<Omit<Extract<Question, { kind: 'number' }>, 'kind' | 'topic' | 'prompt'>>

export function* askNumber(topic: string, prompt: Words, bounds: Bounds = {}): Procedure<number | undefined> {
  const answer = yield { kind: 'number', ...asking(topic, prompt), options: [], min: 0, max: LIMITS.number, ...bounds }
  return ('number' in answer ? answer.number : undefined) ?? undefined
}

export function* askText(topic: string, prompt: Words, details?: string[]): Procedure<string> {
  const answer = yield { kind: 'text', ...asking(topic, prompt), details, options: [] }
  return 'text' in answer ? answer.text : ''
}

export function* offer(id: string, label: string, topic = ''): Procedure<boolean> {
  return optionOf(yield { kind: 'offer', topic: `${id} ${topic}`, option: { id, label } }) === 'taken'
}

/** An offer to choose among characters, which stays open to be changed. They are named with it, or asked for. */
export function* offerCharacters(id: string, label: string, prompt: Words, among: Character[]): Procedure<Character[]> {
  const option = { id, label, among: among.map((each) => ({ id: each.id, label: each.name })) }
  const answer = yield { kind: 'offer', topic: id, option }
  if ('chosen' in answer) return among.filter((each) => answer.chosen.includes(each.id))
  return optionOf(answer) === 'taken' ? yield* chooseCharacters('struck', prompt, among) : []
}

/** A number for each of several characters, any of whom may be left out. */
export function* askNumbers(
  topic: string,
  prompt: string,
  among: Character[],
  extras: Bounds,
): Procedure<Record<string, number>> {
  const options = among.map(({ id, name }) => ({ id, label: name }))
  const { min = 0, max = LIMITS.number, details } = extras
  const answer = yield { kind: 'numbers', topic, prompt, details, options, min, max }
  return 'numbers' in answer ? answer.numbers : {}
}

export function* retractOffer(id: string): Procedure {
  yield { kind: 'offer', topic: '', option: { id, label: '' }, retracted: true }
}
