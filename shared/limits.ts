export const LIMITS = {
  name: 120,
  text: 20_000,
  line: 4_000,
  dice: 100,
  sides: 1_000,
  number: 9_999,
  characters: 200,
  games: 20,
  gameName: 40,
  importBytes: 20 * 1024 * 1024,
  importRows: 20_000,
  /** Ten years of game time: the longest single jump or timer. */
  seconds: 3_650 * 86_400,
} as const

export const IMPORT_TOO_LARGE = `That is past the limit of ${LIMITS.importBytes / 2 ** 20} MB for one import.`
