import { action, formAction, type Action } from '../../shared/commands'
import { listOf } from '../../shared/text'
import type { TimerView } from '../../shared/views'
import type { World } from '../rules/engine/play'
import { timeLeft } from '../rules/model/conditions'
import { gameById } from '../rules/model/game'
import { allEffects, characterOf, nameOf } from '../rules/model/sheet'
import type { Effect } from '../rules/model/state'
import { formatSeconds, MINUTE } from '../rules/notation/duration'

/** Within its last minute, or the last fifth of its time up to ten minutes. */
const isNear = (left: number, whole: number) => left <= Math.max(MINUTE, Math.min(whole / 5, 10 * MINUTE))

const endOf = ({ ends }: Effect) =>
  typeof ends === 'number' ? ends : Number.MAX_SAFE_INTEGER - (ends === 'scene' ? 1 : 0)

const nextTick = (effect: Effect) => (effect.tick && effect.tick.next <= endOf(effect) ? effect.tick : undefined)

function actionsOf(world: World, effect: Effect): Action[] {
  const args = { effect: effect.id }
  return [
    ...(gameById(world, effect.game)?.effectActions?.(world, effect) ?? []),
    ...(effect.kind === 'spell' ? [action('Dismiss', 'dismiss', args)] : []),
    ...(effect.shown === 'all' ? [] : [action('Reveal to the players', 'reveal', { subject: effect.id })]),
    ...(effect.shown === 'nothing' ? [] : [action('Hide from the players', 'hide', { subject: effect.id })]),
    formAction('Edit…', 'retime', args),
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
  const { ends, start } = effect
  const tick = nextTick(effect)
  const seenBy = effect.seenBy?.map((observer) => nameOf(world, observer)) ?? []
  const when = tick && (tick.next > clock ? `in ${formatSeconds(tick.next - clock)}` : 'now')
  return {
    id: effect.id,
    name: effect.name,
    kind: effect.kind === 'pending' ? 'timer' : effect.kind,
    who: whoOf(world, effect),
    left: timeLeft(world, ends),
    fraction: typeof ends === 'number' ? Math.max(0, ends - clock) / Math.max(1, ends - start) : null,
    detail: [effect.detail, seenBy.length > 0 && `Seen through by ${listOf(seenBy)}`].filter(Boolean).join('. '),
    deadline: tick ? `${tick.damage} damage ${when}${tick.castRestarts ? ', unless they cast' : ''}` : null,
    urgent: Boolean(
      (typeof ends === 'number' && isNear(ends - clock, ends - start)) ||
      (tick && isNear(tick.next - clock, tick.every)),
    ),
    hidden: effect.shown !== 'all',
    actions: actionsOf(world, effect),
  }
}

/** What is ticking on the board, with whatever needs attention soonest first. */
export function runningEffects(world: World): Effect[] {
  const soonest = (effect: Effect) => nextTick(effect)?.next ?? endOf(effect)
  return allEffects(world)
    .filter((effect) => {
      const owner = characterOf(world, effect.owner)
      const offBoard = owner?.values.away && effect.kind !== 'spell' && !effect.alarm
      return effect.kind !== 'pending' && !offBoard
    })
    .toSorted((a, b) => soonest(a) - soonest(b))
}
