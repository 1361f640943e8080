import {
  allEffects,
  confirm,
  downWord,
  endEffect,
  note,
  numberOf,
  offer,
  say,
  takeEffect,
  type Character,
  type Effect,
  type Play,
  type Procedure,
  type Spell,
  type Working,
  type World,
} from '../../kit'
import { FOCUS } from './sheet'

const needsFocus = (spell: Spell) => spell.values.focus === true || spell.tags.includes(FOCUS.key)

export const focusOf = (world: World, caster: Character): Effect[] =>
  allEffects(world).filter(
    ({ kind, owner, tags }) => kind === 'spell' && owner === caster.id && tags.includes(FOCUS.key),
  )

/** A caster holds one spell in focus at a time. */
export function* takeEffectInFocus(play: Play, working: Working): Procedure {
  const { caster, spell } = working
  if (!needsFocus(spell)) return yield* takeEffect(play, working)
  for (const held of focusOf(play, caster)) endEffect(play, held, 'focus moves on')
  yield* takeEffect(play, working, { tags: [...new Set([...spell.tags, FOCUS.key])] })
}

/** A meter is stepped down a point at a time, so a question at each step would be in the way. */
export function* offerLostFocus(play: Play, caster: Character): Procedure {
  const isHurt = (numberOf(caster, 'hp') ?? 0) < Number(play.before.characters[caster.id]?.values.hp)
  for (const held of isHurt && !downWord(play, caster) ? focusOf(play, caster) : [])
    if (yield* offer('falter', `Loses focus on ${held.name}`)) endEffect(play, held, 'focus is lost')
}

export function* testFocus(play: Play, caster: Character): Procedure {
  for (const held of downWord(play, caster) ? [] : focusOf(play, caster)) {
    if (yield* confirm('focus', say`${caster} is hurt. Do they keep their focus on ${held}?`, 'yes'))
      note(play, say`keeps focus on ${held}`, caster)
    else endEffect(play, held, 'focus is lost')
  }
}
