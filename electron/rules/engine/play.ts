import type { LogEvent, NewEntry } from '../../../shared/log'
import type { Answer, OfferView, Question } from '../../../shared/questions'
import type { Result } from '../../../shared/result'
import type { Game } from '../model/game'
import type { State } from '../model/state'

/** A second thought that costs no question: it is declined unless the GM comes back for it. */
export interface Offer {
  kind: 'offer'
  topic: string
  option: OfferView
  /** It was made earlier in the command, and has turned out to offer nothing. */
  retracted?: true
}

/** How things stand for the roll that comes next. Once that is made, this is what comes back, whatever has changed. */
export interface Circumstance {
  kind: 'circumstance'
  topic: string
  /** As JSON. */
  text: string
}

export type RuleRequest = Question | Offer | Circumstance
export type Procedure<T = void> = Generator<RuleRequest, T, Answer>

/** A piece of rules that may or may not have questions to ask. */
export type Step = Procedure | void

export function* take(step: Step): Procedure {
  if (step) yield* step
}

export interface World {
  state: State
  games: readonly Game[]
}

export type Heading = Omit<NewEntry, 'session' | 'at' | 'date' | 'events'>

/** The log entry that is being written. */
export interface Writing {
  heading: Heading
  events: LogEvent[]
  /** What the preview says beside the title. */
  hints: string[]
}

/** One command being carried out. `state` is an immer draft, and nothing here outlives the call. */
export interface Play extends World, Writing {
  /** The state as the command found it. Cheaper than the draft for reading the library. */
  before: State
  /** Real time, as ISO 8601. */
  date: string
  /** The entries of whatever the command has had to finish on its way. */
  earlier: Omit<NewEntry, 'session' | 'date'>[]
  previewing: boolean
}

/** A line that would work. It is kept apart from the reason, since a form has no use for it. */
export interface Advice {
  line: string
  /** What it is for, where it is another verb's: `To end it`. */
  purpose?: string
}

export class Refusal extends Error {
  constructor(
    message: string,
    /** The GM may push it through with `anyway`. */
    readonly overridable = false,
    readonly advice?: Advice,
  ) {
    super(message)
  }
}

/** Ends a preview before work that is too long for a keystroke. */
export class PreviewEnds extends Error {}

export function refuse(message: string, advice?: Advice): never {
  throw new Refusal(message, false, advice)
}

export const orRefuse = <T>(result: Result<T>): T => (result.ok ? result.value : refuse(result.error))

export const newId = (play: Play, letter: string): string => `${letter}${play.state.nextId++}`
