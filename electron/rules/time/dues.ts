import { rollFormula } from '../engine/asking'
import { setKnown } from '../party/changes'
import { endEffect, release } from './effects'
import { parseFormula, trusted } from '../notation/formula'
import { gameById, gameOf } from '../model/game'
import { damage } from '../party/harm'
import { record, secretIf, secretly, type Play, type Procedure } from '../engine/play'
import { allEffects, blockedBy, characterOf, everyone, isGone, isPresent } from '../model/sheet'
import { isAsleep, nightDue, unbrokenDue } from './sleep'
import type { Character, Effect } from '../model/state'

/** Something that the clock must settle when it reaches `at`. */
export type Due = { at: number } & (
  | { settle(): void; alarm?: string }
  /** It needs the table, and changes nothing before its first question, so the clock can stop short of it. */
  | { ask(): Procedure }
)

function sleepDues(play: Play, sleeper: Character): Due[] {
  const game = gameOf(play, sleeper)
  const { sleep } = sleeper
  const unbroken = () => {
    sleep.unbrokenAt = play.state.clock
    game?.onUnbrokenSleep?.(play, sleeper)
  }
  const night = () => {
    Object.assign(sleep, { banked: 0, countedAt: play.state.clock, nightAt: play.state.clock })
    game?.onNight?.(play, sleeper)
  }
  return [
    { at: unbrokenDue(sleep), settle: unbroken },
    { at: nightDue(play, sleep), settle: night },
  ]
}

function tickDue(play: Play, effect: Effect, tick: NonNullable<Effect['tick']>): Due {
  const victim = characterOf(play, effect.owner)
  const restart = () => void (tick.next = play.state.clock + tick.every)
  if (!victim || !isPresent(victim)) return { at: tick.next, settle: restart }
  return {
    at: tick.next,
    *ask() {
      const roll = rollFormula(play, trusted(parseFormula(tick.damage)), {
        who: victim,
        label: `${effect.name} damage`,
      })
      const amount = yield* secretly(play, effect.shown === 'nothing', roll)
      restart()
      yield* damage(play, victim, { amount })
    },
  }
}

function studyDue(play: Play, effect: Effect, at: number): Due {
  const student = characterOf(play, effect.owner)
  const spell = play.before.spells[effect.spell ?? '']
  const finish = gameById(play, effect.game)?.study?.finish
  const conclude = (learnt: boolean) => {
    endEffect(play, effect)
    if (learnt && student && spell) setKnown(play, student, spell, true)
  }
  if (!finish || !student || !spell) return { at, settle: () => conclude(true) }
  return {
    at,
    *ask() {
      conclude(yield* finish(play, student, spell))
    },
  }
}

export function isPausedStudy(play: Play, effect: Effect): boolean {
  const student = effect.kind === 'study' && characterOf(play, effect.owner)
  return Boolean(student && blockedBy(play, student, 'study'))
}

function effectDue(play: Play, effect: Effect): Due | undefined {
  const { tick, alarm } = effect
  const ends = typeof effect.ends === 'number' ? effect.ends : Infinity
  if (tick && tick.next <= ends) return tickDue(play, effect, tick)
  const [early] = effect.targets
    .filter((target) => (target.ends ?? Infinity) < ends)
    .toSorted((a, b) => (a.ends ?? 0) - (b.ends ?? 0))
  if (early) return { at: early.ends ?? ends, settle: () => release(play, effect, early) }
  if (ends === Infinity || isPausedStudy(play, effect)) return undefined
  if (effect.kind === 'study') return studyDue(play, effect, ends)
  const settle = () => {
    endEffect(play, effect)
    if (alarm) record(play, { type: 'note', text: alarm, ...secretIf(effect.shown === 'nothing') })
  }
  return { at: ends, settle, alarm: alarm && `${effect.name}: ${alarm}` }
}

export function upcoming(play: Play, newDayAt: number): Due[] {
  const characters = everyone(play)
  const newDay = () => {
    for (const character of characters) if (!isGone(character)) gameOf(play, character)?.onNewDay?.(play, character)
  }
  return [
    { at: newDayAt, settle: newDay },
    ...characters.filter(isAsleep).flatMap((sleeper) => sleepDues(play, sleeper)),
    ...allEffects(play).flatMap((effect) => effectDue(play, effect) ?? []),
  ]
}
