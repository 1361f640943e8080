const PLAIN = /^[!-~]+( [!-~]+)*$/

/** The form in which names are compared: no letter case, accents, curly quotes or doubled spaces. */
export const fold = (text: string): string =>
  PLAIN.test(text)
    ? text.toLowerCase()
    : text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/[‘’′]/g, "'").replace(/\s+/g, ' ').trim()

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count < 1000 ? count : count.toLocaleString('en-US')} ${count === 1 ? one : many}`

export const listOf = (items: readonly string[], joiner = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`)

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Whole percent, except that only the impossible reads 0% and only the certain 100%. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.005) return '<1%'
  if (chance >= 0.995 && chance < 1 - 1e-12) return '>99%'
  return `${Math.round(chance * 100)}%`
}
