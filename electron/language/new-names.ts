import { listOf } from '../../shared/text'
import { isDie } from './dice'
import { named } from './names'
import { timeLength, type Parsing } from './parsing'
import { isInteger, unreadable, type Token } from './tokens'
import { fieldAt } from './values'
import { fieldsFor } from './vocabulary'

/** A game's id or name can be part of the name before it or of a value after it, so the one that a field follows wins. */
function gameWordAt({ world, scanner, verb }: Parsing): number {
  const words = scanner.words()
  const gearAt = words.findIndex(({ key }, ahead) => ahead > 0 && key === 'equipment')
  const spellings = world.games.flatMap(({ id, name }) => [named(id, id), named(id, name)])
  const places = (gearAt < 0 ? words : words.slice(0, gearAt)).flatMap((_, start) =>
    spellings
      .filter((game) => start > 0 && game.words.every((word, index) => words[start + index]?.key === word))
      .map((game) => ({ game: game.id, start, end: start + game.words.length }))
      .filter(({ end }) => !isInteger(words[end])),
  )
  const holder = verb.params.find(({ type }) => type === 'values')
  const leading = places.find(
    ({ game, end }) => holder && fieldAt(scanner, fieldsFor(world, holder, { game }).fields, end),
  )
  return (leading ?? places.at(-1))?.start ?? -1
}

/** A name with no game after it ends where its numbers start. */
function readNameBeforeNumbers({ world, scanner }: Parsing): string {
  const first = scanner.peek()
  const isNumbered = (ahead: number) =>
    isInteger(scanner.peek(ahead + 1)) && !/^\p{Lu}\p{Ll}{3}/u.test(scanner.peek(ahead)?.text ?? '')
  const start = scanner.at
  const name = scanner.phrase((token, ahead) => ['npc', 'max', 'equipment'].includes(token.key) || isNumbered(ahead))
  const last = scanner.tokens[scanner.at - 1]
  const endsInLowerCase = first?.kind !== 'quoted' && scanner.at - start > 1 && /^\p{Ll}/u.test(last?.text ?? '')
  if (!last || !endsInLowerCase || (scanner.done && !/^\p{Lu}/u.test(first?.text ?? ''))) return name

  // `Mira blaed mind 9` is a slip, not a non-caster called "Mira blaed".
  scanner.at--
  const games = world.games.map(({ id }) => id)
  scanner.suggest(games.map((label) => ({ label })))
  if (games.some((id) => id.startsWith(last.key))) return name.slice(0, -last.text.length - 1)
  return unreadable(`“${last.text}” is not a game. Try ${listOf(games, 'or')}, or put the whole name in quotes.`)
}

/** A new name runs until the next argument can be told from it. */
export function readNewName(parsing: Parsing): string {
  const { scanner, keywords, following, verb, args } = parsing
  const isOption = (token: Token) => keywords.includes(token.key)
  if (following?.type === 'duration')
    return scanner.phrase(
      (token, ahead) => isOption(token) || timeLength(scanner, following, ahead) > 0 || /^[-−]\d/.test(token.text),
    )
  if (following?.type !== 'game') return scanner.phrase((token) => isOption(token) || (!!verb.rolls && isDie(token)))

  const isCharacter = verb.params.some(({ of }) => of === 'caster')
  if (isCharacter && scanner.peek(1) && scanner.skipWord('npc')) args.values = { npc: true }
  const game = gameWordAt(parsing)
  if (
    game > 1 &&
    isCharacter &&
    scanner
      .words()
      .slice(0, game)
      .some(({ key }) => key === 'npc')
  )
    unreadable('Put “npc” after the game, with the other fields.')
  return game > 0 ? scanner.phrase((_, ahead) => ahead === game) : readNameBeforeNumbers(parsing)
}
