import type { TypedDie } from '../rules/engine/typed-dice'
import { Scanner } from './scanner'
import { unreadable, type Token } from './tokens'

const DIE = /^(\d+|=\d+|\d+s)$/

export const isDie = (token: Token | undefined): boolean =>
  token?.kind === 'word' && (DIE.test(token.key) || token.key === '=')

/** Dice to the end of the line, or up to one of the keywords. */
export function readDice(scanner: Scanner, keywords: string[] = []): TypedDie[] {
  const rest = scanner.tokens.slice(scanner.at)
  const end = rest.findIndex(({ key }) => keywords.includes(key))
  const text = scanner
    .take(end < 0 ? rest.length : end)
    .map(({ key }) => key)
    .join(' ')
  const words = text
    .replace(/= /g, '=')
    .replace(/(\d) success(es)?\b/g, '$1s')
    .split(/[\s,:]+/)
    .filter(Boolean)
  const stray = words.find((word) => !DIE.test(word))
  if (stray) unreadable(`“${stray}” is not a die. Type each die (2 5 7), a total (=8) or successes (3s).`)
  return words
}
