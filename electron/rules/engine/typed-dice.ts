import type { Answer, RollQuestion } from '../../../shared/questions'
import { fail, ok, type Result } from '../../../shared/result'
import { plural } from '../../../shared/text'

/** A die as typed (`7`, `00`), a total (`=8`) or a count of successes (`3s`). */
export type TypedDie = string

function faceOf(die: TypedDie, sides: number): number {
  if (sides === 10 && die === '0') return 10
  return sides === 100 && /^000?$/.test(die) ? 100 : Number(die)
}

/**
 * The d100 that the first two dice make as tens and units, if they can be read so. It is `certain` when they cannot
 * also be read as a d100 and the next roll's die.
 */
export function percentilePair({ count, sides }: RollQuestion, [tens = '', units = '']: TypedDie[]) {
  if (count !== 1 || sides !== 100 || !/^\d?0$/.test(tens) || !/^\d$/.test(units)) return undefined
  return { face: Number(tens) + Number(units) || 100, certain: tens === '0' || units === '0' }
}

function called(die: TypedDie, { prompt, count, sides, called: accepts, fewest = 0 }: RollQuestion): Result<Answer> {
  const [dice, number] = [`${count}d${sides}`, Number(die.replace(/\D/g, ''))]
  if (die.startsWith('=')) {
    if (accepts === 'successes' || (accepts === 'faces' && count > 1))
      return fail(`A total does not settle ${prompt}. Type each of the ${dice}.`)
    if (number < count || number > count * sides)
      return fail(`${dice} cannot total ${number}: it runs from ${count} to ${count * sides}.`)
    return ok(count === 1 ? { faces: [number] } : { total: number })
  }
  if (accepts !== 'successes') return fail(`${prompt} is not counted in successes. Type the ${dice}.`)
  if (number > count) return fail(`${dice} cannot give ${number} successes.`)
  if (number < fewest) return fail('What a failed pool costs depends on its 1s, so type each die.')
  return ok({ successes: number })
}

/** Answers a roll from the front of the typed dice, and gives back those left over. */
export function takeDice(question: RollQuestion, dice: TypedDie[]): Result<{ answer: Answer; rest: TypedDie[] }> {
  const { prompt, count, sides } = question
  const [first = ''] = dice
  if (/\D/.test(first)) {
    const answer = called(first, question)
    return answer.ok ? ok({ answer: answer.value, rest: dice.slice(1) }) : answer
  }
  const end = dice.findIndex((die) => /\D/.test(die))
  const typed = dice.slice(0, Math.min(count, end < 0 ? count : end))
  const faces = typed.map((die) => faceOf(die, sides))
  const instead = { total: ` For a total, type =${first}.`, successes: ` For successes, type ${first}s.`, faces: '' }
  const advice = count > 1 && typed.length === 1 ? instead[question.called] : ''
  const impossible = faces.find((face) => face < 1 || face > sides)
  if (impossible !== undefined) return fail(`A d${sides} cannot show ${impossible} (${prompt}).${advice}`)
  if (faces.length < count) {
    const given = plural(faces.length, 'was', 'were')
    return fail(`${prompt} takes ${plural(count, 'die', 'dice')} (${count}d${sides}), and ${given} typed.${advice}`)
  }
  return ok({ answer: { faces }, rest: dice.slice(count) })
}
