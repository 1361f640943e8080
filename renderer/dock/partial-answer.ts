import type { Option } from '../../shared/fields'
import { fold } from '../../shared/text'

// A click on a die or a name writes in the command bar, so that mouse and keys build one answer.

const wordsOf = (text: string) => text.split(/[\s,]+/).filter(Boolean)

/** The dice typed or clicked so far. A line that holds anything else has none. */
export function facesIn(line: string): string[] {
  const words = wordsOf(line)
  return words.every((word) => /^\d+$/.test(word)) ? words : []
}

function placeOf(words: string, options: Option[]): number {
  if (/^\d+$/.test(words)) return Number(words) <= options.length ? Number(words) - 1 : -1
  const labels = options.map(({ label }) => fold(label))
  if (labels.includes(fold(words))) return labels.indexOf(fold(words))
  const starts = labels.map((label) => label.startsWith(fold(words)))
  return starts.indexOf(true) === starts.lastIndexOf(true) ? starts.indexOf(true) : -1
}

/** The places of the options that a line names, and its parts that name none. */
export function ticksIn(line: string, options: Option[]): { ticked: number[]; unknown: string[] } {
  if (/^\s*(all|everyone)\s*$/i.test(line)) return { ticked: options.map((_, place) => place), unknown: [] }
  if (/^\s*(none|no one|nobody)\s*$/i.test(line)) return { ticked: [], unknown: [] }
  const parts = line.split(/,| and /).flatMap((part) => {
    const isOneName = part.trim() !== '' && placeOf(part.trim(), options) >= 0
    return isOneName ? [part.trim()] : wordsOf(part)
  })
  const places = parts.map((part) => placeOf(part, options))
  return {
    ticked: [...new Set(places.filter((place) => place >= 0))],
    unknown: parts.filter((_, index) => places[index] === -1),
  }
}

export function withTickToggled(line: string, options: Option[], place: number): string {
  const { ticked, unknown } = ticksIn(line, options)
  const next = ticked.includes(place) ? ticked.filter((each) => each !== place) : [...ticked, place]
  return [...unknown, ...next.map((each) => each + 1)].map((part) => `${part}, `).join('')
}

/** A number or an empty text for each of so many places. A line that holds anything else has none. */
export function numbersIn(line: string, count: number): string[] {
  const words = wordsOf(line).every((word) => /^-?[\d.]*$/.test(word)) ? wordsOf(line) : []
  return Array.from({ length: count }, (_, place) => (words[place] ?? '').replace(/^-$/, ''))
}

export const withNumbers = (numbers: string[]): string =>
  numbers
    .slice(0, numbers.findLastIndex(Boolean) + 1)
    .map((number) => number || '-')
    .join(', ')
