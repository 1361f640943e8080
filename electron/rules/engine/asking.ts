import type { Option } from '../../../shared/fields'
import { LIMITS } from '../../../shared/limits'
import type { Answer, RollQuestion } from '../../../shared/questions'
import { diceIn, evaluate, type Dice, type Formula, type Variables } from '../notation/formula'
import { record, type Play, type Procedure } from './play'
import type { Character } from '../model/state'

export interface Roll extends Dice {
  /** Who rolls: a character, or the name of someone who is not on the board. */
  who: Character | string
  label: string
  called?: RollQuestion['called']
  fewest?: number
  /** In a pool, the lowest face that is a success. */
  hitsFrom?: number
  details?: string[]
  options?: Option[]
}

export const SKIP: Option = { id: 'skip', label: 'Skip' }

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0)

export const facesOf = (answer: Answer): number[] => ('faces' in answer ? answer.faces : [])

export const totalOf = (answer: Answer): number => ('total' in answer ? answer.total : sum(facesOf(answer)))

/** The one seam that the console's dice, real dice and a test's dice all pass through. */
export function* askRoll({ who, label, count, sides, called = 'total', fewest, details, options = [] }: Roll) {
  const prompt = `${typeof who === 'string' ? who : who.name}: ${label}`
  const question: RollQuestion = { kind: 'roll', prompt, count, sides, called, fewest, details, options }
  return (yield question) as Answer
}

export function recordRoll(
  play: Play,
  { who, label, count, sides, hitsFrom }: Roll,
  answer: Answer,
  result?: string,
): void {
  const event = {
    type: 'roll' as const,
    label,
    count,
    sides,
    faces: facesOf(answer),
    ...(result && { result }),
    ...(hitsFrom && { hitsFrom }),
  }
  if (typeof who === 'string') record(play, { ...event, who })
  else record(play, event, who)
}

/** Rolls and logs dice that are added up. `undefined` means that the GM took one of the roll's options. */
function* tryTotal(play: Play, roll: Roll): Procedure<number | undefined> {
  const answer = yield* askRoll(roll)
  if ('option' in answer) return undefined
  const total = totalOf(answer)
  recordRoll(play, roll, answer, facesOf(answer).length === 1 ? undefined : String(total))
  return total
}

export function* rollTotal(play: Play, roll: Omit<Roll, 'options'>): Procedure<number> {
  return (yield* tryTotal(play, roll)) ?? 0
}

type FormulaRoll = Pick<Roll, 'who' | 'label' | 'details' | 'options'> & { variables?: Variables }

export function* tryFormula(play: Play, formula: Formula, roll: FormulaRoll): Procedure<number | undefined> {
  const totals = new Map<Dice, number>()
  for (const dice of diceIn(formula)) {
    const total = yield* tryTotal(play, { ...roll, ...dice })
    if (total === undefined) return undefined
    totals.set(dice, total)
  }
  return evaluate(formula, roll.variables ?? {}, (dice) => totals.get(dice) ?? 0)
}

export function* rollFormula(play: Play, formula: Formula, roll: Omit<FormulaRoll, 'options'>): Procedure<number> {
  return (yield* tryFormula(play, formula, roll)) ?? 0
}

/** One of the items, by a die with a face for each. */
export function* rollAmong<T>(play: Play, who: Character, label: string, items: T[], nameOf: (item: T) => string) {
  if (items.length < 2) return items[0]
  const details = [items.map((item, index) => `${index + 1} ${nameOf(item)}`).join(' · ')]
  return items[(yield* rollTotal(play, { who, label, count: 1, sides: items.length, details })) - 1]
}

/** The first option is the default, unless another is named. */
export function* choose(prompt: string, options: Option[], details?: string[], fallback?: string): Procedure<string> {
  const answer = yield { kind: 'choice', prompt, details, options, default: fallback ?? options[0]?.id ?? '' }
  return 'option' in answer ? answer.option : ''
}

const YES_NO: Option[] = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
]

export function* confirm(prompt: string, fallback: 'yes' | 'no', details?: string[]): Procedure<boolean> {
  return (yield* choose(prompt, YES_NO, details, fallback)) === 'yes'
}

export function* chooseCharacters(prompt: string, among: Character[]): Procedure<Character[]> {
  if (among.length === 0) return []
  const answer = yield { kind: 'several', prompt, options: among.map(({ id, name }) => ({ id, label: name })) }
  return 'chosen' in answer ? among.filter(({ id }) => answer.chosen.includes(id)) : []
}

interface NumberBounds {
  min?: number
  max?: number
  default?: number
  optional?: boolean
  details?: string[]
}

export function* askNumber(prompt: string, bounds: NumberBounds = {}): Procedure<number | undefined> {
  const answer = yield { kind: 'number', prompt, options: [], min: 0, max: LIMITS.number, ...bounds }
  return ('number' in answer ? answer.number : undefined) ?? undefined
}

export function* askText(prompt: string, details?: string[]): Procedure<string> {
  const answer = yield { kind: 'text', prompt, details, options: [] }
  return 'text' in answer ? answer.text : ''
}

export function* offer(id: string, label: string): Procedure<boolean> {
  const answer = yield { kind: 'offer', option: { id, label } }
  return 'option' in answer && answer.option === id
}
