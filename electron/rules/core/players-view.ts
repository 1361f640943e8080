import type { Entry } from '../../../shared/log'
import type { PlayersView } from '../../../shared/views'
import { cardOf } from './cards'
import { formatClock } from './duration'
import { timeLeft } from './effects'
import { isHidden, type World } from './play'
import { everyone, is, sitsOn } from './sheet'
import type { Effect } from './state'
import { runningEffects } from './timer-views'
import { entryFor, wordEntry } from './wording'

/** The campaign without its hidden effects, so that not even their consequences show. */
export function asPlayersKnow(world: World): World {
  const effects = Object.entries(world.state.effects).filter(([, { shown }]) => shown !== 'nothing')
  return { ...world, state: { ...world.state, effects: Object.fromEntries(effects) } }
}

export const isPublicRoll = (entry: Entry): boolean =>
  !entry.undone && !entry.struck && Boolean(entryFor(entry, 'players')?.events.some(({ type }) => type === 'roll'))

/** Built field by field from what may be shown, so that nothing added to the board can leak by default. */
export function playersView(whole: World, lastRoll: Entry | undefined): PlayersView {
  const world = asPlayersKnow(whole)
  const timer = ({ name, shown, ends }: Effect) => ({ name, left: shown === 'all' ? timeLeft(world, ends) : null })
  // Sorted by age, because an order by time left would tell what is hidden.
  const effects = runningEffects(world).toSorted(
    (a, b) => a.start - b.start || Number(a.id.slice(1)) - Number(b.id.slice(1)),
  )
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
        spells: spells.map(({ name, measure, difficulty, base, remaining, chance }) => ({
          name,
          measure,
          difficulty,
          base,
          remaining,
          chance,
        })),
      }
    }),
    timers: effects
      .filter((effect) => !personal(effect) || (effect.shown === 'all' && !shown.some((each) => sitsOn(effect, each))))
      .map(timer),
    lastRoll: worded ? { title: worded.title, outcome: worded.outcome, dice: worded.dice, lines: worded.lines } : null,
  }
}
