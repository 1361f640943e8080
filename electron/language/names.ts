import { distance } from 'fastest-levenshtein'
import type { Args } from '../../shared/commands'
import { listOf } from '../../shared/text'
import type { Scanner, Suggestion } from './scanner'
import { isBareNumber, nameKey, quotedIfNeeded, unreadable, type Token } from './tokens'

const MOST_LISTED = 6
const MOST_WORDS = 12

export interface Named extends Suggestion {
  id: string
  key: string
  words: string[]
  /** Arguments that this name stands for beside its id. */
  args?: Args
}

export function named(id: string, label: string, hint = '', args?: Args): Named {
  const key = nameKey(label)
  return { id, label, hint, key, words: key.split(' '), insert: quotedIfNeeded(label), args }
}

export interface Lookup {
  /** What is being named, for a message: `character`. */
  noun: string
  likely: Named[]
  /** These are matched too, but a start of a word tries the likely ones first. */
  others?: Named[]
  /** A bare number after a complete name is a die, not more of a name. */
  diceFollow?: boolean
  /** Words that introduce the next argument. */
  keywords?: string[]
}

/** Each typed word starts the name's word in that place. A number or a keyword must be the whole word. */
function startsWords(item: Named, typed: Token[], offset: number, keywords: string[]): boolean {
  return typed.every((token, index) => {
    const word = item.words[offset + index]
    const whole = isBareNumber(token) || (index > 0 && keywords.includes(token.key))
    return whole ? word === token.key : word?.startsWith(token.key)
  })
}

function fitting({ likely, others = [], keywords = [] }: Lookup, typed: Token[]): Named[] {
  const key = typed.map((token) => token.key).join(' ')
  const exact = (item: Named) => item.key === key
  const fromStart = (item: Named) =>
    typed[0]?.kind === 'quoted' ? item.key.startsWith(key) : startsWords(item, typed, 0, keywords)
  const fromLater = (item: Named) =>
    !isBareNumber(typed[0]) && item.words.some((_, offset) => startsWords(item, typed, offset, keywords))
  const tries: [Named[], (item: Named) => boolean][] = [
    [likely, exact],
    [others, exact],
    [likely, fromStart],
    [likely, fromLater],
    [others, fromStart],
  ]
  for (const [items, fits] of tries) {
    const found = items.filter(fits)
    if (found.length > 0) return found
  }
  return []
}

/** The candidates for the longest run of words that fits any name, and that run's length. */
export function findName(scanner: Scanner, lookup: Lookup): { found: Named[]; length: number } {
  const first = scanner.peek()
  const words = first?.kind === 'quoted' ? [first] : scanner.words().slice(0, MOST_WORDS)
  let best = { found: [] as Named[], length: 0 }
  for (let length = 1; length <= words.length; length++) {
    const soFar = words
      .slice(0, length - 1)
      .map(({ key }) => key)
      .join(' ')
    if (lookup.diceFollow && isBareNumber(words[length - 1]) && best.found[0]?.key === soFar) break
    const found = fitting(lookup, words.slice(0, length))
    if (found.length === 0) break
    best = { found, length }
  }
  return best
}

function listed(items: Named[]): string {
  const alike = new Set(items.map(({ key }) => key)).size < items.length
  const names = items.slice(0, MOST_LISTED).map(({ label, hint }) => (alike && hint ? `${label} (${hint})` : label))
  return items.length > MOST_LISTED ? `${names.join(', ')} or ${items.length - MOST_LISTED} more` : listOf(names, 'or')
}

/** The name that a slip of the fingers was most likely aiming at. */
export function nearest(key: string, items: Named[]): Named | undefined {
  const offBy = (item: Named) => Math.min(...[item.key, ...item.words].map((word) => distance(key, word)))
  const close = items.filter((item) => key.length > 3 && offBy(item) <= 2)
  return close.toSorted((a, b) => offBy(a) - offBy(b))[0]
}

export function readName(scanner: Scanner, lookup: Lookup): Named {
  scanner.suggest(lookup.likely)
  const { found, length } = findName(scanner, lookup)
  const [only] = found
  if (!only) {
    const typed = scanner.phrase(({ key }) => /^=?\d/.test(key) || Boolean(lookup.keywords?.includes(key)))
    const meant = nearest(nameKey(typed), lookup.likely)
    const choices = lookup.likely.length > 0 ? ` Try ${listed(lookup.likely)}.` : ''
    const advice = meant ? ` Did you mean ${meant.label}?` : choices
    unreadable(typed ? `There is no ${lookup.noun} called “${typed}”.${advice}` : `Name a ${lookup.noun}.${advice}`)
  }
  const typed = scanner.take(length).map(({ text }) => text)
  if (found.some(({ id }) => id !== only.id))
    unreadable(`“${typed.join(' ')}” could be ${listed(found)}. Type more of the name.`)
  return only
}
