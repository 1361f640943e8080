import { listOf, plural } from '../../../../shared/text'
import { isArriving, type PlannedGame } from './games'
import type { PlannedItem, PlannedList } from './preview'

const BADGES: Record<PlannedGame['fate'], string> = {
  new: 'new to the library',
  replaces: 'replaces yours',
  copy: 'beside yours',
  held: 'already in the library',
  duplicate: 'your version, not theirs',
  refused: 'cannot work',
}

function gameItem(game: PlannedGame, index: number): PlannedItem {
  const { declaration, mishaps, fate, notes } = game
  const { name, check, casterNumbers, spellNumbers, pools, outcomes } = declaration
  const named = (label: string, parts: { name: string }[]) =>
    parts.length > 0 ? [`${label}: ${listOf(parts.map((part) => part.name))}`] : []
  return {
    key: `game:${index}`,
    ticked: null,
    lead: 'Game',
    name,
    text: notes.join(' '),
    facts: [
      check ? `Rolls ${check.dice} against ${check.target}` : 'No check',
      ...named('A caster has', [...casterNumbers, ...pools]),
      ...named('A spell has', spellNumbers),
      ...named('Outcomes', check ? outcomes : []),
      ...named('Mishap table', mishaps && isArriving(game) ? [mishaps] : []),
    ],
    guesses: [],
    badge: BADGES[fate],
  }
}

/** The games that a file carries, as a list of the preview. There is none if it carries none. */
export function gameLists(games: PlannedGame[]): PlannedList[] {
  if (games.length === 0) return []
  const size = plural(games.length, 'game')
  return [
    {
      list: { id: 'games', kind: 'games', name: 'Games', where: '', size, isFixed: true, notes: [] },
      items: () => games.map(gameItem),
    },
  ]
}
