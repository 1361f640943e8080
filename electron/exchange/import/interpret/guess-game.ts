import { fold } from '../../../../shared/text'
import type { Game } from '../../../rules/model/game'
import type { World } from '../../../rules/engine/play'
import { castersOf, everyone } from '../../../rules/model/sheet'
import { shareOf } from '../read/grid'
import type { Imported } from '../read/sources'
import { COLUMN_FIELDS, matcherFor } from './spells/headers'

/** What each clue counts for. The party outweighs a weak clue, but not a header that only one game has. */
const WEIGHT = {
  named: 10,
  soleField: 6,
  shippedTable: 6,
  party: 4,
  shippedSpells: 2.5,
  slotName: 3,
  soleAlias: 2,
  successes: 2,
  slotDice: 1.5,
  sharedField: 1,
  sharedAlias: 0.5,
}

const spaced = (text: string) =>
  ` ${fold(text)
    .replaceAll('&', ' and ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `

const mentions = (words: string, name: string) =>
  [name, `${name}s`, `${name}es`].some((form) => words.includes(spaced(form)))

/** An id counts only where it stands alone or leads, since it may be an everyday word in a spell's name. */
export function gamesNamedIn(world: World, text: string): Game[] {
  const words = spaced(text)
  return world.games.filter(
    ({ id, name }) => mentions(words, name) || new RegExp(`^ ${id} (?:$|spell|table)`).test(words),
  )
}

function headerScore(world: World, game: Game, reading: Imported): number {
  const own = matcherFor(game.spellFields)
  const others = matcherFor(world.games.flatMap((other) => (other === game ? [] : other.spellFields)))
  return reading.columns.reduce((score, { header }) => {
    const match = own(header)
    if (!match) return score
    if (others(header)) return score + (match.proper ? WEIGHT.sharedField : WEIGHT.sharedAlias)
    return score + (match.proper ? WEIGHT.soleField : WEIGHT.soleAlias)
  }, 0)
}

const shareAmong = (names: string[], known: { name: string }[]) => {
  const folded = new Set(known.map(({ name }) => fold(name)))
  return shareOf(names, (name) => folded.has(fold(name)))
}

export function guessGame(world: World, reading: Imported): Game | undefined {
  const match = matcherFor(COLUMN_FIELDS)
  const samplesOf = (key: string) =>
    reading.columns.flatMap(({ header, samples }) => (match(header)?.field.key === key ? samples : []))
  const spellNames = samplesOf('name').length > 0 ? samplesOf('name') : (reading.columns[0]?.samples ?? [])
  const rowNames = reading.tables.flatMap(({ rows }) => rows.map(({ name }) => name))
  const titles = [...new Set([...reading.titles, ...reading.tables.map(({ name }) => name), ...samplesOf('game')])]
  const named = new Set(titles.flatMap((title) => gamesNamedIn(world, title)))
  const tableWords = reading.tables.length > 0 ? spaced(titles.join(' ')) : ''
  const countsSuccesses = (text: string) => /\bsucc\b/i.test(text)
  const usesSuccesses = reading.columns.some(({ samples }) => samples.some(countsSuccesses))
  const casters = everyone(world).filter(({ game }) => game).length

  function score(game: Game): number {
    const party = castersOf(world, game.id).length
    const clues: [weight: number, strength: number | boolean][] = [
      [WEIGHT.named, named.has(game)],
      [WEIGHT.party, party > 0 && 0.9 + (0.1 * party) / casters],
      [WEIGHT.shippedSpells, shareAmong(spellNames, game.spells)],
      [WEIGHT.successes, usesSuccesses && game.spells.some(({ duration }) => countsSuccesses(duration))],
      [
        WEIGHT.shippedTable,
        shareAmong(
          rowNames,
          game.tables.flatMap(({ rows }) => rows),
        ),
      ],
      [WEIGHT.shippedTable, game.tables.some(({ name }) => mentions(tableWords, name))],
      [WEIGHT.slotName, game.tableSlots.some(({ id }) => mentions(tableWords, id))],
      [
        WEIGHT.slotDice,
        shareOf(reading.tables, (table) =>
          game.tableSlots.some(({ dice }) => dice === (table.dice ?? `1d${table.rows.at(-1)?.max}`)),
        ),
      ],
    ]
    return clues.reduce((sum, [weight, strength]) => sum + weight * Number(strength), headerScore(world, game, reading))
  }

  return world.games.map((game) => ({ game, score: score(game) })).toSorted((a, b) => b.score - a.score)[0]?.game
}
