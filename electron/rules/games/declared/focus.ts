import {
  allEffects,
  confirm,
  downWord,
  endEffect,
  note,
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

export function* testFocus(play: Play, caster: Character): Procedure {
  for (const held of downWord(play, caster) ? [] : focusOf(play, caster)) {
    if (yield* confirm('focus', say`${caster} is hurt. Do they keep their focus on ${held}?`, 'yes'))
      note(play, say`keeps focus on ${held}`, caster)
    else endEffect(play, held, 'focus is lost')
  }
}
