import { action, formAction, type Action } from '../../shared/commands'
import { capitalised, listOf } from '../../shared/text'
import type { TimerView } from '../../shared/views'
import type { World } from '../rules/engine/play'
import { timeLeft } from '../rules/model/conditions'
import { gameById } from '../rules/model/game'
import { roundSeconds } from '../rules/model/house-rules'
import { allEffects, characterOf, nameOf } from '../rules/model/sheet'
import { lookUp, type Character, type Effect } from '../rules/model/state'
import { MINUTE } from '../rules/notation/duration'
import { wordInterval } from '../rules/time/effects'

/** In a fight, its last round. Otherwise its last minute, or the last fifth of its time up to ten minutes. */
const isNear = (world: World, left: number, whole: number) =>
  left <= (world.state.fight ? roundSeconds(world) : Math.max(MINUTE, Math.min(whole / 5, 10 * MINUTE)))

const endOf = ({ ends }: Effect) =>
  typeof ends === 'number' ? ends : Number.MAX_SAFE_INTEGER - (ends === 'scene' ? 1 : 0)

/** A timer that comes round again counts down to its next coming. */
export const shownSpan = ({ start, ends, recurs }: Effect): Pick<Effect, 'start' | 'ends'> =>
  recurs && (typeof ends !== 'number' || recurs.next <= ends)
    ? { start: recurs.from, ends: recurs.next }
    : { start, ends }

const nextTick = (effect: Effect) => (effect.tick && effect.tick.next <= endOf(effect) ? effect.tick : undefined)

const MOST_TARGETS_LISTED = 4

const freeing = ({ id }: Effect, name: string) => action(`End it for ${name}`, 'end', { effect: id, on: [name] })

/** When it ends for that one of its targets. */
export const endFor = (effect: Effect, character?: Character): Effect['ends'] =>
  (character && effect.targets.find(({ id }) => id === character.id)?.ends) ?? shownSpan(effect).ends

function actionsOf(world: World, effect: Effect): Action[] {
  const args = { effect: effect.id }
  // Of a crowd, those on the board are freed from their own cards.
  const listed = effect.targets.filter(({ id }) => !id || effect.targets.length <= MOST_TARGETS_LISTED)
  const freeable = effect.targets.length > 1 ? listed : []
  return [
    ...(gameById(world, effect.game)?.effectActions?.(world, effect) ?? []),
    ...(effect.kind === 'spell' ? [action('Dismiss', 'dismiss', args)] : []),
    ...(effect.shown === 'all' ? [] : [action('Reveal to the players', 'reveal', { subject: effect.id })]),
    ...(effect.shown === 'nothing' ? [] : [action('Hide from the players', 'hide', { subject: effect.id })]),
    formAction('Edit…', 'retime', args),
    ...freeable.map((target) => freeing(effect, nameOf(world, target))),
    action('End now', 'end', args),
  ]
}

function whoOf(world: World, effect: Effect): string {
  const owner = characterOf(world, effect.owner)?.name
  const targets = effect.targets.map((target) => {
    const name = nameOf(world, target)
    const own = [target.ends !== undefined && timeLeft(world, target.ends), target.detail].filter(Boolean)
    return own.length > 0 ? `${name} (${own.join(', ')})` : name
  })
  const others = listOf(targets)
  return owner && others && others !== owner ? `${owner} → ${others}` : (owner ?? others)
}

export function timerOf(world: World, effect: Effect): TimerView {
  const { clock } = world.state
  const { ends, start } = shownSpan(effect)
  const table = lookUp(world.state.tables, effect.recurs?.table)
  const interval = effect.recurs && capitalised(wordInterval(effect.recurs)) + (table ? `, rolls on ${table.name}` : '')
  const tick = nextTick(effect)
  const seenBy = effect.seenBy?.map((observer) => nameOf(world, observer)) ?? []
  const when = tick && (tick.next > clock ? `in ${timeLeft(world, tick.next)}` : 'now')
  return {
    id: effect.id,
    name: effect.name,
    kind: effect.kind === 'pending' ? 'timer' : effect.kind,
    who: whoOf(world, effect),
    left: timeLeft(world, ends),
    fraction: typeof ends === 'number' ? Math.max(0, ends - clock) / Math.max(1, ends - start) : null,
    detail: [effect.detail, interval, seenBy.length > 0 && `Seen through by ${listOf(seenBy)}`]
      .filter(Boolean)
      .join('. '),
    deadline: tick ? `${tick.damage} damage ${when}${tick.castRestarts ? ', unless they cast' : ''}` : null,
    urgent: Boolean(
      (typeof ends === 'number' && isNear(world, ends - clock, ends - start)) ||
      (tick && isNear(world, tick.next - clock, tick.every)),
    ),
    hidden: effect.shown !== 'all',
    actions: actionsOf(world, effect),
  }
}

/** A timer as a condition on one card. */
export function conditionTimer(world: World, effect: Effect, character: Character): TimerView {
  const theirs = { ...effect, targets: effect.targets.filter(({ id }) => id === character.id) }
  return {
    ...timerOf(world, theirs),
    left: timeLeft(world, endFor(effect, character)),
    actions: [freeing(effect, character.name), formAction('Edit…', 'retime', { effect: effect.id })],
  }
}

/** What is ticking on the board, with whatever needs attention soonest first. */
export function runningEffects(world: World): Effect[] {
  const soonest = (effect: Effect) => nextTick(effect)?.next ?? Math.min(effect.recurs?.next ?? Infinity, endOf(effect))
  return allEffects(world)
    .filter((effect) => {
      const owner = characterOf(world, effect.owner)
      const offBoard = owner?.values.away && effect.kind !== 'spell' && !effect.alarm
      return effect.kind !== 'pending' && !offBoard
    })
    .toSorted((a, b) => soonest(a) - soonest(b))
}
