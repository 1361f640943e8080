import type { Edition, Entry, EventOf, LogEvent } from '../../shared/log'
import type { DiceView, ResultPart, ResultView } from '../../shared/views'
import type { World } from '../rules/engine/play'
import { calendarOf } from '../rules/model/house-rules'
import { poolOf } from '../rules/model/pools'
import { characterOf } from '../rules/model/sheet'
import { lookUp } from '../rules/model/state'
import { headlinesOf } from './headlines'
import { outcomeToTell, wordEvent } from './wording'

const MOST_ROLLS_DRAWN = 3
const MOST_DICE_DRAWN = 12

/** Where in the result an event belongs. A mishap is a headline, and is not told again. */
type Place = 'nowhere' | 'told' | 'befell' | 'bookkeeping'

function isHarm(world: World, { ref, to }: EventOf<'change'>): boolean {
  const character = characterOf(world, ref?.[0])
  return Boolean(character && (poolOf(world, character, ref?.[1] ?? '')?.vital || (to === true && ref?.[1] === 'dead')))
}

function placeOf(world: World, entry: Entry, event: LogEvent): Place {
  // Where things stand is a list, in which nothing has befallen anyone.
  if (entry.kind === 'session') return 'told'
  const isAnothers = event.who !== undefined && event.whoId !== entry.whoId
  switch (event.type) {
    case 'mishap':
      return 'nowhere'
    case 'sum':
    case 'roll':
      return 'bookkeeping'
    case 'clock':
      return event.stopped ? 'told' : 'bookkeeping'
    case 'effect':
      return 'told'
    case 'note':
      return isAnothers ? 'befell' : 'told'
    case 'change':
      if (event.implied) return 'nowhere'
      if (isAnothers || isHarm(world, event)) return 'befell'
      return entry.kind === 'cast' ? 'bookkeeping' : 'told'
  }
}

/** The first rolls of whoever acted, as many as can be drawn at a glance. */
function drawnRolls({ events, whoId }: Entry): EventOf<'roll'>[] {
  const rolls = events.filter((event) => event.type === 'roll')
  const theirs = rolls
    .filter((roll, index) => roll.whoId === whoId && (index === 0 || roll.faces.length > 0))
    .slice(0, MOST_ROLLS_DRAWN)
  const diceUpTo = (last: number) => theirs.slice(0, last + 1).flatMap(({ faces }) => faces).length
  return theirs.filter((_, index) => diceUpTo(index) <= MOST_DICE_DRAWN)
}

/** Of a foe's spell, the players know only what it did. */
function spellTextOf(world: World, { spellId, outcome, whoId }: Entry, edition: Edition): string {
  const worked = outcome?.tone === 'good' || outcome?.tone === 'great'
  const isKnown = edition === 'gm' || characterOf(world, whoId)?.values.npc === false
  return (worked && isKnown && lookUp(world.state.spells, spellId)?.text) || ''
}

const eventsAt = (world: World, entry: Entry, place: Place) =>
  entry.events.filter((event) => placeOf(world, entry, event) === place)

function partOf(world: World, entry: Entry, edition: Edition): ResultPart {
  const calendar = calendarOf(world)
  const befell = eventsAt(world, entry, 'befell')
  const wordFate = (name: string) =>
    befell
      .filter(({ who }) => who === name)
      .map((event) => wordEvent({ ...event, who: undefined }, calendar))
      .join(', ')
  return {
    title: entry.title,
    outcome: outcomeToTell(entry),
    spellText: spellTextOf(world, entry, edition),
    told: eventsAt(world, entry, 'told').map((event) => wordEvent(event, calendar, entry.who)),
    befell: [...new Set(befell.flatMap(({ who }) => who ?? []))].map((name) => ({ name, text: wordFate(name) })),
  }
}

function diceOf({ label, sides, faces, hitsFrom = 1, result = '' }: EventOf<'roll'>): DiceView {
  return { label, sides, faces, hitsFrom, result }
}

/** All the entries of one command, as its reader may know them, told with the most important first. */
export function resultOf(world: World, entries: Entry[], edition: Edition): ResultView | null {
  const ordered = entries.toSorted((a, b) => Number(b.kind === 'cast') - Number(a.kind === 'cast'))
  const [main] = ordered
  if (!main) return null
  const { headlines, grave } = headlinesOf(world, ordered)
  const drawn = drawnRolls(main)
  const bookkeepingOf = (entry: Entry) =>
    eventsAt(world, entry, 'bookkeeping')
      .filter((event) => !drawn.some((roll) => roll === event))
      .map((event) => wordEvent(event, calendarOf(world), main.who))
  return {
    kind: main.kind,
    who: main.who,
    title: main.title,
    tone: grave ? 'dire' : main.outcome?.tone,
    headlines,
    grave,
    dice: drawn.map(diceOf),
    parts: ordered.map((entry) => partOf(world, entry, edition)),
    bookkeeping: ordered.flatMap(bookkeepingOf),
  }
}
