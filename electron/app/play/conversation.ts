import type { Option } from '../../../shared/fields'
import type { Answer, Question, RollQuestion } from '../../../shared/questions'
import { plural } from '../../../shared/text'
import type { Reply } from '../../language/answers'
import { takeDice, type TypedDie } from '../../language/dice'
import type { Outcome, Rules, Work } from '../../rules/engine/engine'
import { Refusal, type Offer } from '../../rules/engine/play'
import type { State } from '../../rules/model/state'

interface Given {
  /** Which question it answered. If a rerun asks another, this answer and those after it no longer hold. */
  key: string
  answer: Answer
  /** No one was asked: the console rolled, or an offer went by. */
  unasked?: boolean
  /** An offer that went by, and can still be taken. */
  offer?: Option
}

/** A command and its answers so far. Each new answer reruns the command from its start. */
export interface Conversation {
  work: Work
  given: Given[]
  /** Typed dice that await a roll. */
  dice: TypedDie[]
  /** They were typed before a choice that may have made them needless. */
  spareDice?: boolean
  /** Dice already thrown, to be used again if a second thought leads back to the same rolls. */
  thrown: Given[]
}

export interface Table {
  rules: Rules
  date: string
  rollDie(sides: number): number
  previewing?: boolean
}

export interface Turn {
  outcome: Outcome
  conversation: Conversation
}

export const begin = (work: Work, dice: TypedDie[] = []): Conversation => ({ work, given: [], dice, thrown: [] })

function keyOf(asked: Question | Offer): string {
  if (asked.kind === 'offer') return asked.option.id
  const shape =
    asked.kind === 'roll' ? [asked.count, asked.sides] : asked.kind === 'number' ? [asked.min, asked.max] : []
  return JSON.stringify([asked.kind, asked.prompt, shape, asked.options.map(({ id }) => id)])
}

const roll = ({ count, sides }: RollQuestion, table: Table): Answer => ({
  faces: Array.from({ length: count }, () => table.rollDie(sides)),
})

export function converse(table: Table, state: State, earlier: Conversation): Turn {
  const conversation = { ...earlier, given: [...earlier.given], thrown: [...earlier.thrown] }
  const { given, thrown } = conversation

  function fresh(asked: Question | Offer, key: string): Given | undefined {
    if (asked.kind === 'offer') return { key, answer: { option: '' }, unasked: true, offer: asked.option }
    if (asked.kind !== 'roll') return undefined
    const again = thrown.findIndex((each) => each.key === key)
    if (again >= 0) return thrown.splice(again, 1)[0]
    if (conversation.dice.length > 0) {
      const taken = takeDice(asked, conversation.dice)
      if (!taken.ok && !conversation.spareDice) throw new Refusal(taken.error)
      conversation.dice = taken.ok ? taken.value.rest : []
      if (taken.ok) return { key, answer: taken.value.answer }
    }
    return state.autoDice && !table.previewing ? { key, answer: roll(asked, table), unasked: true } : undefined
  }

  let place = 0
  function answer(asked: Question | Offer): Answer | undefined {
    const key = keyOf(asked)
    if (given[place]?.key !== key) {
      given.length = place
      const next = fresh(asked, key)
      if (!next) return undefined
      given.push(next)
    }
    return given[place++]?.answer
  }

  const outcome = table.rules.run(state, conversation.work, { date: table.date, previewing: table.previewing, answer })
  given.length = Math.min(given.length, place)
  const { dice, spareDice } = conversation
  if (outcome.kind !== 'result' || dice.length === 0 || spareDice) return { outcome, conversation }
  const reason = `${plural(dice.length, 'die', 'dice')} too many: no roll is left for ${dice.join(' ')}.`
  return { outcome: { kind: 'refusal', reason, overridable: false }, conversation }
}

/** The conversation with the GM's reply to its open question. */
export function replied(table: Table, conversation: Conversation, question: Question, reply: Reply): Conversation {
  const typed = reply.dice.length > 0
  const answer = reply.answer ?? (question.kind === 'roll' && !typed ? roll(question, table) : undefined)
  const given = answer ? [...conversation.given, { key: keyOf(question), answer }] : conversation.given
  return { ...conversation, given, dice: typed ? reply.dice : conversation.dice, spareDice: !typed }
}

export function offersOf({ given }: Conversation): Option[] {
  return [...new Map(given.flatMap(({ offer }) => (offer ? [[offer.id, offer]] : []))).values()]
}

/** Goes back to where the offer was made and takes it. Dice thrown since then stand. */
export function takeOffer(conversation: Conversation, id: string, dice: TypedDie[]): Conversation {
  const place = conversation.given.findLastIndex(({ offer }) => offer?.id === id)
  const thrown = conversation.given
    .slice(place + 1)
    .filter(({ answer }) => 'faces' in answer || 'total' in answer || 'successes' in answer)
  const given = [...conversation.given.slice(0, place), { key: id, answer: { option: id } }]
  return { work: conversation.work, given, dice, thrown }
}

export const canStepBack = ({ given }: Conversation): boolean => given.some(({ unasked }) => !unasked)

export function stepBack({ work, given }: Conversation): Conversation {
  const last = given.findLastIndex(({ unasked }) => !unasked)
  return { ...begin(work), given: given.slice(0, Math.max(0, last)) }
}
