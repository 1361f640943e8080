import type { Play, World } from '../engine/play'
import { note } from '../engine/recording'
import { blockedBy } from '../model/conditions'
import type { Rest } from '../model/game'
import { dayStartSeconds, nightSeconds } from '../model/house-rules'
import { isGone } from '../model/sheet'
import type { Character } from '../model/state'
import { DAY, HOUR } from '../notation/duration'

type Sleep = Character['sleep']

export const UNBROKEN_SLEEP = 8 * HOUR
const BETWEEN_NIGHTS = 16 * HOUR
/** Longer awake than this, and the parts of a night already slept no longer count. */
const LONGEST_WATCH = 8 * HOUR

export const AWAKE: Sleep = { since: null, unbrokenAt: null, banked: 0, countedAt: 0, nightAt: null }

export const isAsleep = (character: Character): boolean => character.sleep.since !== null

export function cannotSleep(world: World, character: Character): string | undefined {
  if (isGone(character)) return `${character.name} is past sleeping.`
  const effect = blockedBy(world, character, 'sleep')
  return effect && `${character.name} cannot sleep during ${effect.name}.`
}

function asleepFrom(sleep: Sleep, clock: number): Sleep {
  if (sleep.since !== null) return sleep
  const banked = clock - sleep.countedAt > LONGEST_WATCH ? 0 : sleep.banked
  return { since: clock, unbrokenAt: null, banked, countedAt: clock, nightAt: sleep.nightAt }
}

export function fallAsleep(play: Play, character: Character): void {
  if (!isAsleep(character) && !cannotSleep(play, character))
    character.sleep = asleepFrom(character.sleep, play.state.clock)
}

function awakeFrom(world: World, sleep: Sleep, clock: number): Sleep {
  if (sleep.since === null) return sleep
  const slept = sleep.banked + clock - sleep.countedAt
  // A lie-in after a night, or a night that came too soon, is no start on the next one.
  const spent = slept >= nightSeconds(world) || (sleep.nightAt !== null && sleep.nightAt > sleep.since)
  return { since: null, unbrokenAt: null, banked: spent ? 0 : slept, countedAt: clock, nightAt: sleep.nightAt }
}

export function wake(play: Play, { sleep }: Character): void {
  Object.assign(sleep, awakeFrom(play, sleep, play.state.clock))
}

/** Wakes a sleeper, and says so. */
export function disturb(play: Play, character: Character): void {
  if (isAsleep(character)) note(play, 'is woken', character)
  wake(play, character)
}

export const unbrokenDue = (sleep: Sleep): number => (sleep.unbrokenAt ?? sleep.since ?? Infinity) + UNBROKEN_SLEEP

export const nightDue = (world: World, sleep: Sleep): number =>
  Math.max(sleep.countedAt + nightSeconds(world) - sleep.banked, (sleep.nightAt ?? -Infinity) + BETWEEN_NIGHTS)

export function nextDay(world: World): number {
  const start = dayStartSeconds(world)
  return (Math.floor((world.state.clock - start) / DAY) + 1) * DAY + start
}

/** What the next `seconds` will reach, if nothing disturbs them. `watch` is a part of them that is spent awake. */
export function restAfter(
  world: World,
  character: Character,
  seconds: number,
  sleeping: boolean,
  watch?: [from: number, to: number],
): Rest {
  const { clock } = world.state
  const [from, to] = watch ?? [seconds, seconds]
  const rest = {
    unbroken: false,
    night: false,
    shortfall: 'short of a night’s sleep',
    newDay: nextDay(world) <= clock + seconds,
  }
  let { sleep } = character
  function sleepBetween(start: number, end: number): void {
    if (sleeping && end > start) {
      sleep = asleepFrom(sleep, start)
      rest.unbroken ||= unbrokenDue(sleep) <= end
      rest.night ||= nightDue(world, sleep) <= end
      if (nightDue(world, { ...sleep, nightAt: null }) <= end)
        rest.shortfall = 'as a night counts only once in 16 hours'
    }
    sleep = awakeFrom(world, sleep, end)
  }
  sleepBetween(clock, clock + from)
  sleepBetween(clock + to, clock + seconds)
  return rest
}
