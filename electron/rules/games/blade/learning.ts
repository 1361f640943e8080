import { confirm } from '../../engine/asking'
import { change } from '../../party/changes'
import { DAY } from '../../notation/duration'
import type { Game } from '../../model/game'
import { note } from '../../engine/play'
import { itemsIn } from '../../model/sheet'
import { rollCheck, succeeded, targetFor, wordTarget } from './check'
import { baseDifficulty } from './sheet'

const LEAST_DIFFICULTY = 3

export const study: Game['study'] = {
  seconds: () => 7 * DAY,
  *finish(play, student, spell) {
    const difficulty = Math.max(LEAST_DIFFICULTY, baseDifficulty(spell))
    const target = targetFor(student, difficulty)
    const details = [`Difficulty ${difficulty}: 2d6, ${wordTarget(target)}`]
    const learnt = succeeded(yield* rollCheck(play, student, target, `Mind check to learn ${spell.name}`, details))
    if (!learnt) note(play, `fails to learn ${spell.name}`, student)
    const book = itemsIn(student.values.spellbook)
    if (book.includes(spell.name)) return learnt
    if (yield* confirm(`Did ${student.name} copy ${spell.name} into a spellbook?`, 'yes'))
      change(play, student, 'spellbook', [...book, spell.name])
    else note(play, `${spell.name} was not copied`, student)
    return learnt
  },
}
