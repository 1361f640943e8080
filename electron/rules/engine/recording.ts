import type { LogEvent } from '../../../shared/log'
import { isHidden } from '../model/sheet'
import type { Character } from '../model/state'
import { phraseOf, wordTargets, type Subject, type Words } from './phrase'
import { Refusal, take, type Heading, type Play, type Procedure, type Step } from './play'

const subjectsOf = (about: string[], who?: Subject) => ({
  ...(who && { who: who.name }),
  ...(who?.id && { whoId: who.id }),
  ...(about.length > 0 && { about }),
})

/** Says what the command's entry is. Its title ends with the targets, so that a hidden one can be left off. */
export function headline(play: Play, kind: Heading['kind'], title: Words, who?: Subject, on: Subject[] = []): void {
  const { text, about } = phraseOf(title)
  const targets = on.map(({ id, name }) => (id ? { id, name } : { name }))
  play.heading = {
    kind,
    title: text + wordTargets(on),
    ...subjectsOf(about, who),
    ...(on.length > 0 && { on: targets }),
  }
}

/** A title for a group names only those in sight, so that one hidden member does not make it secret. */
export function headlineGroup(
  play: Play,
  kind: Heading['kind'],
  group: Character[],
  word: (named: Character[]) => Words,
) {
  const shown = group.filter((character) => !isHidden(character))
  const named = shown.length > 0 ? shown : group
  headline(play, kind, word(named), named.length === 1 ? named[0] : undefined)
  for (const character of group) if (!named.includes(character)) note(play, 'is among them', character)
}

/** ` sleeps` for one, and ` sleep` for several. */
export const agreeing = (group: unknown[], one: string, several: string): string => (group.length > 1 ? several : one)

export function record(play: Play, event: LogEvent, who?: Subject, about: string[] = []): void {
  const at = play.state.clock !== play.before.clock && { at: play.state.clock }
  play.events.push({ ...event, ...at, ...subjectsOf(about, who) })
}

/** Text that starts in lower case carries on from the character's name: `is woken`. */
export function note(play: Play, words: Words, who?: Subject): void {
  const { text, about } = phraseOf(words)
  record(play, { type: 'note', text }, who, about)
}

/** Makes a change that the entry already tells of. It stays in the entry, for a correction to reverse. */
export function* alreadyTold(play: Play, step: () => Step): Procedure {
  const first = play.events.length
  yield* take(step())
  const event = play.events[first]
  if (event?.type === 'change') event.implied = true
}

/** Whatever the step logs is also about that thing, and is hidden with it. */
export function* concerning<T>(play: Play, id: string, step: Procedure<T>): Procedure<T> {
  const first = play.events.length
  const value = yield* step
  for (const event of play.events.slice(first)) event.about = [...(event.about ?? []), id]
  return value
}

/** Runs a step that is an entry in its own right, in the middle of another command. */
export function* asOwnEntry(play: Play, step: Procedure): Procedure {
  const { heading, events, hints } = play
  const at = play.state.clock
  Object.assign(play, { events: [], hints: [] })
  yield* step
  play.earlier.push({ ...play.heading, at, events: play.events })
  Object.assign(play, { heading, events, hints })
}

/** Refuses, unless the GM has said `anyway`, which is logged as an override. */
export function enforce(play: Play, refusal: string | undefined, options: { flag(key: string): boolean }): void {
  if (!refusal) return
  if (!options.flag('anyway')) throw new Refusal(refusal, true)
  play.heading.override = true
  // A refusal can name a hidden effect, or tell how long a mishap has left.
  record(play, { type: 'note', text: `Overridden by the GM: ${refusal}`, secret: true })
}
