import type { World } from '../engine/play'
import type { FormulaWords } from '../notation/parse-formula'
import { namesOfField, spokenName } from './fields'
import type { Game } from './game'

const wordsByGame = new WeakMap<Game, FormulaWords>()
const spellWordsByGame = new WeakMap<Game, FormulaWords>()

/** What a formula about one of the game's characters may name: any of their numbers. */
export function characterWords(game: Game | undefined): FormulaWords {
  if (!game) return { level: 'level' }
  const known = wordsByGame.get(game)
  if (known) return known
  const words: FormulaWords = { level: 'level', levels: 'level' }
  for (const field of game.casterFields.filter(({ type }) => type === 'number'))
    for (const name of namesOfField(field)) words[name] = spokenName(field)
  for (const name of Object.keys(game.derived ?? {})) words[name] = name
  wordsByGame.set(game, words)
  return words
}

/** A spell's formulas may also name what its cast comes to. */
export function spellWords(game: Game | undefined): FormulaWords {
  if (!game?.castWords) return characterWords(game)
  const words = spellWordsByGame.get(game) ?? { ...characterWords(game), ...game.castWords }
  spellWordsByGame.set(game, words)
  return words
}

/** For text that was checked against one game as it was saved, and may be rolled for a character of any. */
export const everyWord = ({ games }: Pick<World, 'games'>): FormulaWords =>
  Object.assign({}, ...games.map(spellWords)) as FormulaWords
