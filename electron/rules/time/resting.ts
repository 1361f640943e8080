import type { EventOf, LogEvent } from '../../../shared/log'
import { CANCEL } from '../../../shared/questions'
import { choose } from '../engine/asking'
import type { Play, Procedure, World } from '../engine/play'
import { gameOf, type Rest } from '../model/game'
import { nightSeconds } from '../model/house-rules'
import { allEffects, everyone, isGone } from '../model/sheet'
import type { Character } from '../model/state'
import { DAY } from '../notation/duration'
import { advance, beforeTimeMoves } from './clock'
import { closeScene, onTheWay } from './clock-verbs'
import { cannotSleep, UNBROKEN_SLEEP, wake } from './sleep'

export const living = (world: World): Character[] => everyone(world).filter((character) => !isGone(character))

export const fullNight = (world: World): number => Math.max(UNBROKEN_SLEEP, nightSeconds(world))

export const needsUnbrokenSleep = (world: World, character: Character): boolean =>
  character.caster && (gameOf(world, character)?.memory.some(({ resetBy }) => resetBy === 'unbroken sleep') ?? false)

/** A line for each character, saying what the rest will and will not do for them. */
export function restLines(
  play: Play,
  seconds: number,
  outlookOf: (character: Character) => [rest: Rest, remarks: string[]],
): string[] {
  const present = living(play).filter(({ values }) => !values.away)
  return present.flatMap((character) => {
    const [rest, remarks] = outlookOf(character)
    const ticking = allEffects(play).find(
      ({ owner, tick }) => owner === character.id && tick && tick.next < play.state.clock + seconds,
    )
    const parts = [
      ...(cannotSleep(play, character) ? ['cannot sleep yet'] : remarks),
      ...(gameOf(play, character)?.restOutlook?.(play, character, rest) ?? []),
      ...(ticking && rest.night ? [`but ${ticking.name} will break this sleep`] : []),
    ]
    return parts.length > 0 ? [`${character.name}: ${parts.join('; ')}`] : []
  })
}

/** The question that only shows what a rest will do, and the answer that goes on with it. */
export const ACCEPT = { topic: 'accept', yes: { id: 'yes', label: 'Yes' } }

/** Shows what a rest will do, and goes on at Enter. */
export function* accept(play: Play, prompt: string, lines: string[]): Procedure {
  play.hints.push(...lines)
  yield* choose(ACCEPT.topic, prompt, [ACCEPT.yes, CANCEL], { details: lines })
}

export function* sleepFor(play: Play, sleepers: Character[], seconds: number, moreToCome = false): Procedure<boolean> {
  const reached = yield* advance(play, seconds, { sleepers, moreToCome })
  for (const sleeper of sleepers) wake(play, sleeper)
  return reached
}

/** A long stretch shows each number's whole change once, when it was complete. */
function summarised(events: LogEvent[]): LogEvent[] {
  const latest = new Map<string, EventOf<'change'>>()
  const superseded = new Set<LogEvent>()
  for (const event of events) {
    if (event.type !== 'change' || typeof event.to !== 'number') continue
    const earlier = latest.get(String(event.ref))
    if (earlier) superseded.add(earlier)
    event.from = earlier?.from ?? event.from
    if (earlier?.resets) event.resets = true
    latest.set(String(event.ref), event)
  }
  return events.filter((event) => !superseded.has(event))
}

/** Whole days, each ending in a night's sleep. Says whether they all passed. */
export function* passDays(play: Play, days: number): Procedure<boolean> {
  play.hints.push(...onTheWay(play, days * DAY), 'Everyone sleeps each night')
  let going = yield* beforeTimeMoves(play)
  if (going) closeScene(play)
  const sleepers = living(play)
  for (let left = days; going && left > 0; left--) {
    going = yield* advance(play, DAY - fullNight(play), { moreToCome: true })
    going &&= yield* sleepFor(play, sleepers, fullNight(play), left > 1)
  }
  play.events = summarised(play.events)
  return going
}
