import type { Option } from '../../../shared/fields'
import type { LogEvent, NewEntry } from '../../../shared/log'
import type { Answer, Question } from '../../../shared/questions'
import type { Game } from '../model/game'
import type { Character, State } from '../model/state'

/** A second thought that costs no question: it is declined unless the GM comes back for it. */
export interface Offer {
  kind: 'offer'
  option: Option
}

export type Procedure<T = void> = Generator<Question | Offer, T, Answer>

export interface World {
  state: State
  games: readonly Game[]
}

export type Heading = Omit<NewEntry, 'session' | 'at' | 'date' | 'events'>

/** One command being carried out. `state` is an immer draft, and nothing here outlives the call. */
export interface Play extends World {
  /** The state as the command found it. Cheaper than the draft for reading the library. */
  before: State
  /** Real time, as ISO 8601. */
  date: string
  heading: Heading
  events: LogEvent[]
  /** What the preview says beside the title. */
  hints: string[]
  previewing: boolean
}

export class Refusal extends Error {
  constructor(
    message: string,
    /** The GM may push it through with `anyway`. */
    readonly overridable = false,
  ) {
    super(message)
  }
}

/** Ends a preview before work that is too long for a keystroke. */
export class PreviewEnds extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message)
}

export const isHidden = (character: Character): boolean =>
  character.values.npc === true && character.values.revealed !== true

export const secretIf = (secret: boolean): { secret?: true } => (secret ? { secret: true } : {})

/** Says what the command's entry is about. An entry about a hidden NPC is secret. */
export function announce(play: Play, kind: Heading['kind'], title: string, who?: Character): void {
  play.heading = { kind, title, ...(who && { who: who.name, ...secretIf(isHidden(who)) }) }
}

/** Names a group in a title, which the players may read, so hidden NPCs are named only in their own events. */
export function announceGroup(
  play: Play,
  kind: Heading['kind'],
  group: Character[],
  word: (names: string[]) => string,
) {
  const shown = group.filter((character) => !isHidden(character))
  const named = shown.length > 0 ? shown : group
  announce(play, kind, word(named.map(({ name }) => name)), named.length === 1 ? named[0] : undefined)
  if (shown.length === 0) play.heading.secret = true
  else for (const character of group.filter(isHidden)) note(play, 'takes part too', character)
}

export function record(play: Play, event: LogEvent, who?: Character): void {
  play.events.push({
    ...event,
    ...(play.state.clock !== play.before.clock && { at: play.state.clock }),
    ...(who && { who: who.name, ...secretIf(isHidden(who)) }),
  })
}

/** Makes a change that the entry already tells of. It stays in the entry, for a correction to reverse. */
export function alreadyTold(play: Play, step: () => void): void {
  const first = play.events.length
  step()
  const event = play.events[first]
  if (event?.type === 'change') event.implied = true
}

/** Text that starts in lower case carries on from the character's name: `is woken`. */
export function note(play: Play, text: string, who?: Character): void {
  record(play, { type: 'note', text }, who)
}

/** Keeps whatever a step logs from the players. */
export function* secretly<T>(play: Play, secret: boolean, step: Procedure<T>): Procedure<T> {
  const first = play.events.length
  const value = yield* step
  if (secret) for (const event of play.events.slice(first)) event.secret = true
  return value
}

export const newId = (play: Play, letter: string): string => `${letter}${play.state.nextId++}`
