import { askNumber, askRoll, recordRoll, totalOf } from '../../engine/asking'
import { adjust, change, keyIn } from '../../party/changes'
import { ruleOf } from '../../model/house-rules'
import { rollMishap, type Mishap } from '../../magic/mishaps'
import { note, type Play, type Procedure, type World } from '../../engine/play'
import { numberOf } from '../../model/sheet'
import type { Character } from '../../model/state'
import { DDM_RULE, DDM_SLOT, ID } from './sheet'

const HIGHEST_NUMBER = 20

const isRising = (world: World) => ruleOf(world, DDM_RULE) === 'rising'

export const ddmNumber = (world: World, user: Character): number =>
  isRising(world) ? (numberOf(user, keyIn(ID, user, 'ddm')) ?? 1) : 1

function* loseLuck(play: Play, user: Character): Procedure {
  const key = keyIn(ID, user, 'luck')
  if (numberOf(user, key) === undefined) {
    const luck = yield* askNumber(`What is ${user.name}’s Luck?`, {
      optional: true,
      details: ['Leave it empty not to track it.'],
    })
    if (luck === undefined) return note(play, 'loses 1 Luck', user)
    Object.assign(user.values, { [key]: luck, [`max ${key}`]: luck })
  }
  adjust(play, user, key, -1)
}

export function* triggerDdm(play: Play, user: Character, spell?: Mishap['spell']): Procedure {
  note(play, 'Dark and Dangerous Magic is triggered', user)
  yield* rollMishap(play, { slot: DDM_SLOT, caster: user, spell })
  if (!isRising(play)) return
  if (ddmNumber(play, user) > 1) change(play, user, keyIn(ID, user, 'ddm'), 1)
  yield* loseLuck(play, user)
}

/** Says whether it triggers, and raises the number if not. */
export function* checkDdm(play: Play, user: Character, sides: number): Procedure<boolean> {
  const number = ddmNumber(play, user)
  const danger = `${number}${number > 1 ? ' or less' : ''}`
  const roll = { who: user, label: 'DDM check', count: 1, sides, details: [`It triggers on ${danger}`] }
  const answer = yield* askRoll(roll)
  const face = totalOf(answer)
  recordRoll(play, roll, answer, face <= number ? `triggers, on ${danger}` : `safe, above ${number}`)
  if (face <= number) return true
  if (isRising(play)) change(play, user, keyIn(ID, user, 'ddm'), Math.min(HIGHEST_NUMBER, number + 1))
  return false
}
