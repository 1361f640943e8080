import type { Command } from '../../../shared/commands'
import type { Answer, OfferView } from '../../../shared/questions'
import type { State } from '../model/state'
import { dispatch, withTargetIds } from './arguments'
import { rerun, rolled, withAnswer, type Setting } from './rerun'
import { run, type Edit, type Outcome } from './run'
import type { Conversation, Thread } from './threads'
import type { TypedDie } from './typed-dice'

export type Input =
  | { type: 'command'; command: Command; dice: TypedDie[] }
  /** With neither an answer nor dice, the console rolls. */
  | { type: 'answer'; answer?: Answer; dice: TypedDie[] }
  | { type: 'offer'; id: string; chosen?: string[]; dice: TypedDie[] }
  | { type: 'edit'; edit: Edit }
  | { type: 'resume'; which?: number }
  | { type: 'back' | 'cancel' | 'park' }

export interface Position {
  state: State
  /** The state before the last result, against which a second thought runs. */
  previous(): State
  conversation: Conversation
}

export interface Turn {
  conversation: Conversation
  /** Missing when nothing was run. */
  outcome?: Outcome
  /** The result takes the place of the last one. */
  replacing?: boolean
}

const refusal = (conversation: Conversation, reason: string): Turn => ({
  conversation,
  outcome: { kind: 'refusal', reason, overridable: false },
})

export function offersIn({ open, last }: Conversation): OfferView[] {
  return ((open ?? last)?.offers ?? []).map(({ id, label, among, chosen }) => ({ id, label, among, chosen }))
}

export const questionId = ({ open, asked }: Conversation): string | null => open && `q${asked}`

export const canStepBack = ({ given }: Thread): boolean => given.some(({ unasked }) => !unasked)

/** A second thought holds only against the result that it would replace, so it cannot wait. */
export function withOpenParked(conversation: Conversation): Conversation {
  const { open, parked } = conversation
  return { ...conversation, open: null, parked: open && !open.replacing ? [...parked, open] : parked }
}

function threadOf({ command, given, dice, spareDice, offers, replacing }: Thread): Thread {
  return { command, given, dice, spareDice, offers, replacing }
}

/** `from` is the conversation with room made for the thread. A refusal leaves the position's as it was. */
function carryOn(setting: Setting, position: Position, earlier: Thread, from = position.conversation): Turn {
  const { replacing } = earlier
  const { outcome, thread, key } = rerun(setting, replacing ? position.previous() : position.state, threadOf(earlier))
  if (outcome.kind === 'result') {
    const last = thread.offers.length > 0 ? { ...thread, dice: [], replacing: true } : null
    return { conversation: { ...from, open: null, last }, outcome, replacing }
  }
  if (outcome.kind === 'refusal' || !outcome.question) return { conversation: position.conversation, outcome }
  const { question, heading } = outcome
  const title = heading.outcome ? `${heading.title}: ${heading.outcome.label}` : heading.title
  const events = outcome.events.filter(({ type }) => type === 'roll' || type === 'mishap').slice(-2)
  const open = { ...thread, question, key, title, who: heading.who, events }
  return { conversation: { ...from, open, asked: from.asked + 1 }, outcome }
}

function resume(setting: Setting, position: Position, which = position.conversation.parked.length): Turn {
  const { conversation } = position
  const waiting = conversation.parked[which - 1]
  if (!waiting)
    return refusal(
      conversation,
      conversation.parked.length > 0 ? `There is no parked question ${which}.` : 'No question is parked.',
    )
  const without = { ...conversation, parked: conversation.parked.toSpliced(which - 1, 1) }
  const turn = carryOn(setting, position, waiting, withOpenParked(without))
  if (turn.outcome?.kind !== 'refusal') return turn
  return refusal(without, `That question no longer holds, and is dropped. ${turn.outcome.reason}`)
}

function edited(setting: Setting, { state, conversation }: Position, edit: Edit): Turn {
  const outcome = run(setting.rules, state, edit, { date: setting.date, answer: () => undefined })
  if (outcome.kind === 'question')
    return refusal(conversation, `That must be done by a command, as it asks: ${outcome.question?.prompt}`)
  return {
    conversation: outcome.kind === 'result' ? { ...withOpenParked(conversation), last: null } : conversation,
    outcome,
  }
}

/** The one reducer of play: the open and parked questions and an input give the next, and any change to the state. */
export function converse(setting: Setting, position: Position, input: Input): Turn {
  const { conversation, state } = position
  const { open } = conversation
  switch (input.type) {
    case 'command': {
      const { games, verbs } = setting.rules.inCampaign(state)
      const world = { state, games }
      const command = withTargetIds(world, dispatch(world, verbs, input.command), input.command)
      const thread = { command, given: [], dice: input.dice, spareDice: false, offers: [], replacing: false }
      return carryOn(setting, position, thread, withOpenParked(conversation))
    }
    case 'answer': {
      if (!open) return refusal(conversation, 'No question is open.')
      const typed = input.dice.length > 0
      const answer =
        input.answer ?? (open.question.kind === 'roll' && !typed ? rolled(setting, open.question) : undefined)
      const thread = answer ? withAnswer(open, open.key, answer) : open
      return carryOn(setting, position, { ...thread, dice: typed ? input.dice : open.dice, spareDice: !typed })
    }
    case 'offer': {
      const thread = open ?? conversation.last
      const taken = thread?.offers.findLast(({ id }) => id === input.id)
      if (!thread || !taken) return refusal(conversation, `It is too late for “${input.id}”.`)
      // A choice of characters that is taken up afresh is asked afresh.
      const given = thread.given.filter(({ key }) => !taken.among || !key.startsWith('several struck'))
      const answered = withAnswer(
        { ...thread, given },
        taken.key,
        input.chosen ? { chosen: input.chosen } : { option: 'taken' },
      )
      return carryOn(setting, position, {
        ...answered,
        dice: input.dice.length > 0 ? input.dice : thread.dice,
        spareDice: input.dice.length === 0,
      })
    }
    case 'back': {
      if (!open || !canStepBack(open)) return { conversation }
      const last = open.given.findLastIndex(({ unasked }) => !unasked)
      return carryOn(setting, position, { ...open, given: open.given.slice(0, last), dice: [] })
    }
    case 'cancel':
      return { conversation: { ...conversation, open: null } }
    case 'park':
      return { conversation: withOpenParked(conversation) }
    case 'resume':
      return resume(setting, position, input.which)
    case 'edit':
      return edited(setting, position, input.edit)
  }
}
