import { say } from '../engine/phrase'
import type { Play, Procedure, World } from '../engine/play'
import { concerning, note, record } from '../engine/recording'
import { endFight, LONGEST_LULL } from '../fight/ending'
import { rankReached } from '../fight/order'
import { blockedBy } from '../model/conditions'
import { gameById } from '../model/game'
import { allEffects, characterOf, everyone, isPresent } from '../model/sheet'
import { lookUp, type Character, type Effect } from '../model/state'
import { refill, setKnown } from '../party/changes'
import { damage } from '../party/harm'
import { rollText } from '../party/rolling'
import type { Due } from './due'
import { endEffect, release } from './effects'
import { recurrenceDue } from './recurring'
import { isAsleep, nightDue, unbrokenDue } from './sleep'

type Tick = NonNullable<Effect['tick']>

function sleepDues(play: Play, sleeper: Character): Due[] {
  const { sleep } = sleeper
  const unbroken = () => {
    sleep.unbrokenAt = play.state.clock
    refill(play, [sleeper], 'unbroken sleep')
  }
  const night = () => {
    Object.assign(sleep, { banked: 0, countedAt: play.state.clock, nightAt: play.state.clock })
    refill(play, [sleeper], 'night')
  }
  return [
    { at: unbrokenDue(sleep), settle: unbroken },
    { at: nightDue(play, sleep), settle: night },
  ]
}

/** Whom a tick falls on. With no one there to suffer it, it comes and goes unseen. */
export function tickVictim(play: Play, effect: Effect): Character | undefined {
  const victim = characterOf(play, effect.owner)
  return victim && isPresent(victim) ? victim : undefined
}

function* sufferTick(play: Play, effect: Effect, tick: Tick, victim: Character): Procedure {
  const roll = { topic: 'tick', who: victim, label: say`${effect} damage`, game: effect.game }
  const amount = yield* rollText(play, tick.damage, { ...roll, secret: effect.shown === 'nothing' })
  tick.next = play.state.clock + tick.every
  yield* damage(play, victim, { amount })
}

function studyDue(play: Play, effect: Effect, at: number): Due {
  const student = characterOf(play, effect.owner)
  const spell = lookUp(play.before.spells, effect.spell)
  const finish = gameById(play, effect.game)?.finishStudy
  const conclude = (learnt: boolean) => {
    endEffect(play, effect)
    if (learnt && student && spell) setKnown(play, student, spell, true)
  }
  if (!finish || !student || !spell) return { at, settle: () => conclude(true) }
  return {
    at,
    *ask() {
      conclude(yield* concerning(play, spell.id, finish(play, student, spell)))
    },
  }
}

export function isPausedStudy(world: World, effect: Effect): boolean {
  const student = effect.kind === 'study' && characterOf(world, effect.owner)
  return Boolean(student && blockedBy(world, student, 'study'))
}

function effectDue(play: Play, effect: Effect, until: number): Due | undefined {
  const { tick, recurs } = effect
  const alarm = recurs ? undefined : effect.alarm
  const ends = typeof effect.ends === 'number' ? effect.ends : Infinity
  const victim = tick && tick.next <= ends && tickVictim(play, effect)
  if (victim) return { at: tick.next, ask: () => sufferTick(play, effect, tick, victim) }

  if (recurs && recurs.next <= ends) return recurrenceDue(play, effect, recurs, Math.min(ends, until))

  const [early] = effect.targets
    .filter((target) => (target.ends ?? Infinity) < ends)
    .toSorted((a, b) => (a.ends ?? 0) - (b.ends ?? 0))
  if (early) return { at: early.ends ?? ends, settle: () => release(play, effect, early) }
  if (ends === Infinity || isPausedStudy(play, effect)) return undefined
  if (effect.kind === 'study') return studyDue(play, effect, ends)

  const settle = () => {
    endEffect(play, effect)
    const secrecy = effect.shown === 'nothing' && { secret: true as const }
    if (alarm) record(play, { type: 'note', text: alarm, ...secrecy }, undefined, [effect.id])
  }
  return { at: ends, settle, alarm: alarm && `${effect.name}: ${alarm}` }
}

/** In a fight, what began at a place in the order waits for that place to come round: half a second on, to the clock. */
const WAITING = 0.5

/** `until` is where the clock is going. */
export function upcoming(play: Play, until: number): Due[] {
  const { fight } = play.state
  const rank = fight ? rankReached(play) : -Infinity
  const effects = allEffects(play).flatMap((effect) => {
    const due = effectDue(play, effect, until)
    return due && (effect.place ?? Infinity) < rank ? { ...due, at: due.at + WAITING } : (due ?? [])
  })
  const lull = () => {
    note(play, 'The fight is over')
    endFight(play)
  }
  return [
    ...(fight ? [{ at: fight.turnAt + LONGEST_LULL, settle: lull }] : []),
    ...everyone(play)
      .filter(isAsleep)
      .flatMap((sleeper) => sleepDues(play, sleeper)),
    ...effects,
  ]
}
