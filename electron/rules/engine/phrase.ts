import { listOf } from '../../../shared/text'

/** Words for the log, with the ids of whatever they name, so that secrecy never has to read them. */
export interface Phrase {
  text: string
  about: string[]
}

export type Words = string | Phrase

/** A character, a spell or an effect; or, with no id, someone who is not on the board. */
export interface Subject {
  id?: string
  name: string
}

export const phraseOf = (words: Words): Phrase => (typeof words === 'string' ? { text: words, about: [] } : words)

function asPhrase(part: Words | number | Subject | Subject[]): Phrase {
  if (typeof part !== 'object') return phraseOf(String(part))
  if ('about' in part && 'text' in part) return part
  const subjects = Array.isArray(part) ? part : [part]
  return { text: listOf(subjects.map(({ name }) => name)), about: subjects.flatMap(({ id }) => id ?? []) }
}

/** say`${caster} casts ${spell}` puts in their names, and notes their ids. */
export function say(wording: TemplateStringsArray, ...parts: (Words | number | Subject | Subject[])[]): Phrase {
  const phrases = parts.map(asPhrase)
  return {
    text: wording.map((words, index) => words + (phrases[index]?.text ?? '')).join(''),
    about: phrases.flatMap(({ about }) => about),
  }
}

/** ` on Orc and Ogre`, as it ends an entry's title. */
export const wordTargets = (targets: Subject[]): string =>
  targets.length > 0 ? ` on ${listOf(targets.map(({ name }) => name))}` : ''
