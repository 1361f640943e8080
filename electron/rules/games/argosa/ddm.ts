import {
  asItStands,
  askRoll,
  change,
  keyIn,
  moveNumber,
  note,
  numberOf,
  recordRoll,
  rollMishap,
  totalOf,
  type Character,
  type Play,
  type Procedure,
  type Spell,
  type TableSlot,
  type World,
} from '../../kit'
import { DDM, ddmRises, ID, LUCK, REBUKE_SLOT } from './sheet'

export const ddmNumber = (world: World, user: Character): number =>
  ddmRises(world) ? (numberOf(user, keyIn(ID, user, DDM)) ?? 1) : 1

export function* triggerDdm(play: Play, user: Character, slot: TableSlot, spell?: Spell): Procedure {
  note(play, slot === REBUKE_SLOT ? 'draws a Divine Rebuke' : 'Dark and Dangerous Magic is triggered', user)
  yield* rollMishap(play, { slot, caster: user, spell })
  if (!ddmRises(play)) return
  if (ddmNumber(play, user) > 1) change(play, user, keyIn(ID, user, DDM), 1, { resets: true })
  yield* moveNumber(play, ID, user, LUCK, -1)
}

/** Says whether it triggers, and raises the number if not. A foe's number would tell how often they have cast. */
export function* checkDdm(play: Play, user: Character, sides: number): Procedure<boolean> {
  const number = yield* asItStands(`ddm ${user.id}`, ddmNumber(play, user))
  const danger = `${number}${number > 1 ? ' or less' : ''}`
  const details = [`It triggers on ${danger}`]
  const roll = { topic: 'ddm', who: user, label: 'DDM check', count: 1, sides, details, secret: user.values.npc }
  const answer = yield* askRoll(roll)
  const triggers = totalOf(answer) <= number
  recordRoll(play, roll, answer, triggers ? `triggers, on ${danger}` : `safe, above ${number}`)
  if (!triggers && ddmRises(play))
    change(play, user, keyIn(ID, user, DDM), Math.min(DDM.max, ddmNumber(play, user) + 1))
  return triggers
}
