import { asItStands, change, confirm, note, say, type Play, type Procedure } from '../../kit'
import { rollCheck, succeeded, targetFor, wordTarget } from './check'
import type { Blade, Caster } from './sheet'

const LEAST_DIFFICULTY = 3

export function* finishStudy(play: Play, student: Caster, spell: Blade['spell']): Procedure<boolean> {
  const difficulty = Math.max(LEAST_DIFFICULTY, spell.values.difficulty)
  const target = yield* asItStands(`study ${student.id}`, targetFor(student, difficulty))
  const details = [`Difficulty ${difficulty}: 2d6, ${wordTarget(target)}`]
  const learnt = succeeded(yield* rollCheck(play, student, target, say`Mind check to learn ${spell}`, details))
  if (!learnt) note(play, say`fails to learn ${spell}`, student)

  const { spellbook } = student.values
  if (spellbook.includes(spell.name)) return learnt
  if (yield* confirm('copy', say`Did ${student} copy ${spell} into a spellbook?`, 'yes'))
    change(play, student, 'spellbook', [...spellbook, spell.name])
  else note(play, say`${spell} was not copied`, student)
  return learnt
}
