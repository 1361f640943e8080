import type { Entry, LogEvent } from '../../shared/log'
import type { PlayersView } from '../../shared/views'
import { cardOf } from './cards'
import { formatClock } from '../rules/notation/duration'
import { timeLeft } from '../rules/time/effects'
import { isHidden, type World } from '../rules/engine/play'
import { everyone, is, sitsOn } from '../rules/model/sheet'
import { inOrder, type Effect } from '../rules/model/state'
import { runningEffects } from './timers'
import { entryFor, wordEntry } from './wording'

/** The campaign without its hidden effects, so that not even their consequences show. */
export function asPlayersKnow(world: World): World {
  const effects = Object.entries(world.state.effects).filter(([, { shown }]) => shown !== 'nothing')
  return { ...world, state: { ...world.state, effects: Object.fromEntries(effects) } }
}

/** Whether the players may see this roll now. What was public may since have been hidden. */
export function isPublicRoll(world: World, entry: Entry): boolean {
  const events = entry.undone || entry.struck ? [] : (entryFor(entry, 'players')?.events ?? [])
  const hidden = everyone(world).filter(isHidden)
  const wasHiddenSince = (event: LogEvent) =>
    hidden.some(({ name }) => name === event.who) ||
    (event.type === 'effect' && world.state.effects[event.id]?.shown === 'nothing')
  return events.some(({ type }) => type === 'roll') && !events.some(wasHiddenSince)
}

/** Built field by field from what may be shown, so that nothing added to the board can leak by default. */
export function playersView(whole: World, lastRoll: Entry | undefined): PlayersView {
  const world = asPlayersKnow(whole)
  const timer = ({ name, shown, ends }: Effect) => ({
    name,
    left: shown === 'all' ? timeLeft(world, ends).replace('scene', 'for the scene') : null,
  })
  // Sorted by age, because an order by time left would tell what is hidden.
  const effects = inOrder(runningEffects(world))
  const shown = everyone(world).filter((character) => !isHidden(character) && !is(character, 'away'))
  const personal = ({ kind }: Effect) => kind === 'mishap' || kind === 'study'
  const roll = lastRoll && entryFor(lastRoll, 'players')
  const worded = roll && wordEntry(roll)
  return {
    clock: formatClock(world.state.clock),
    cards: shown.map((character) => {
      const { name, hue, down, badges, meters, spells } = cardOf(world, character)
      return {
        name,
        hue,
        down,
        badges,
        meters,
        timers: effects.filter((effect) => personal(effect) && sitsOn(effect, character)).map(timer),
        spells: spells.map(({ name, measure, difficulty, base, remaining, chance, worn }) => ({
          name,
          measure,
          difficulty,
          base,
          remaining,
          chance,
          worn,
        })),
      }
    }),
    timers: effects
      .filter((effect) => !personal(effect) || (effect.shown === 'all' && !shown.some((each) => sitsOn(effect, each))))
      .map((effect) => ({ ...timer(effect), whose: shown.find(({ id }) => id === effect.owner)?.name ?? null })),
    lastRoll: worded ? { title: worded.title, outcome: worded.outcome, dice: worded.dice, lines: worded.lines } : null,
  }
}
