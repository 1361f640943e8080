import { fold } from '../../shared/text'

export interface Token {
  kind: 'word' | 'quoted' | 'comma' | 'colon'
  text: string
  /** `text` as names are compared. */
  key: string
  start: number
}

/** A line that cannot be read, with the reason. */
export class Unreadable extends Error {}

export function unreadable(message: string): never {
  throw new Unreadable(message)
}

const DOUBLE_QUOTES = /["“”]/g
const TOKEN = /["“]([^"”]*)["”]?|['‘]([^'’]+)['’](?![^\s,:])|([,:])|[^\s,:]+/g

/** `10ft` and `10'` are one word, and the quotes round a nickname do not count. */
export const nameKey = (text: string): string => fold(text.replace(DOUBLE_QUOTES, '')).replace(/(\d)ft\b/g, "$1'")

export function tokenise(line: string): Token[] {
  return Array.from(line.matchAll(TOKEN), (match): Token => {
    const inQuotes = match[1] ?? match[2]
    const text = inQuotes ?? match[0]
    const kind = inQuotes !== undefined ? 'quoted' : match[3] === ',' ? 'comma' : match[3] === ':' ? 'colon' : 'word'
    return { kind, text, key: nameKey(text), start: match.index }
  })
}

export const isBareNumber = (token: Token | undefined): boolean => token?.kind === 'word' && /^\d+$/.test(token.text)

export const isInteger = (token: Token | undefined): boolean => token?.kind === 'word' && /^[-+−]?\d+$/.test(token.text)

export const isSigned = (token: Token | undefined): boolean => isInteger(token) && !isBareNumber(token)

export const quoted = (name: string): string => `"${name.replace(DOUBLE_QUOTES, '')}"`

/** A name as it must be typed to be read back whole. */
export const quotedIfNeeded = (name: string): string =>
  /[,:"“”]|(^|\s)['‘]|\s\d+(\s|$)|^\d+$/.test(name) ? quoted(name) : name
