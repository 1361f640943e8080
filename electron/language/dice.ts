import type { Answer, RollQuestion } from '../../shared/questions'
import { fail, ok, type Result } from '../../shared/result'
import { plural } from '../../shared/text'
import type { Scanner } from './scanner'
import { unreadable, type Token } from './tokens'

/** A die as typed (`7`, `00`), a total (`=8`) or a count of successes (`3s`). */
export type TypedDie = string

const DIE = /^(\d+|=\d+|\d+s)$/

export const isDie = (token: Token | undefined): boolean =>
  token?.kind === 'word' && (DIE.test(token.key) || token.key === '=')

/** Dice to the end of the line, or up to one of the keywords. */
export function readDice(scanner: Scanner, keywords: string[] = []): TypedDie[] {
  const rest = scanner.tokens.slice(scanner.at)
  const end = rest.findIndex(({ key }) => keywords.includes(key))
  const text = scanner
    .take(end < 0 ? rest.length : end)
    .map(({ key }) => key)
    .join(' ')
  const words = text
    .replace(/= /g, '=')
    .replace(/(\d) success(es)?\b/g, '$1s')
    .split(/[\s,:]+/)
    .filter(Boolean)
  const stray = words.find((word) => !DIE.test(word))
  if (stray) unreadable(`“${stray}” is not a die. Type each die (2 5 7), a total (=8) or successes (3s).`)
  return words
}

function faceOf(die: TypedDie, sides: number): number {
  if (sides === 10 && die === '0') return 10
  return sides === 100 && /^000?$/.test(die) ? 100 : Number(die)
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
  return number < fewest
    ? fail('What a failed pool costs depends on its 1s, so type each die.')
    : ok({ successes: number })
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
  const total = count > 1 && typed.length === 1 ? instead[question.called] : ''
  const impossible = faces.find((face) => face < 1 || face > sides)
  if (impossible !== undefined) return fail(`A d${sides} cannot show ${impossible} (${prompt}).${total}`)
  if (faces.length < count)
    return fail(
      `${prompt} takes ${plural(count, 'die', 'dice')} (${count}d${sides}), and ${faces.length} ${faces.length === 1 ? 'was' : 'were'} typed.${total}`,
    )
  return ok({ answer: { faces }, rest: dice.slice(count) })
}
