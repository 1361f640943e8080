import { listOf } from '../../shared/text'

/** The text with a full stop, unless it ends a sentence already. */
export const sentence = (text: string): string => (/[.!?…。！？]['"’”)\]]*$|\/\/\S*$/.test(text) ? text : `${text}.`)

/** `Ghoul 1, 2 and 3`, where they are all of one kind. */
export function listNames(names: string[]): string {
  const unique = [...new Set(names)]
  const kinds = unique.map((name) => /^(.+) \d+$/.exec(name)?.[1])
  const [kind] = kinds
  if (!kind || kinds.some((each) => each !== kind)) return listOf(unique)
  return `${kind} ${listOf(unique.map((name) => name.slice(kind.length + 1)).toSorted((a, b) => Number(a) - Number(b)))}`
}

/** At most that many characters, cut between words where it can be. */
export function clipped(text: string, most: number): string {
  if (text.length <= most) return text
  const start = text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')
  return `${start.replace(/\s+\S{0,30}$/, '')}…`
}
