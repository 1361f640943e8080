import type { Answer, Question, RollQuestion } from '../../../shared/questions'
import { plural } from '../../../shared/text'
import { wholeNumberProblem } from '../model/fields'
import type { State } from '../model/state'
import { formatDice } from '../notation/formula'
import { optionOf } from './asking'
import { refuse, type Offer, type RuleRequest } from './play'
import { Paused, run, type Outcome, type Rules } from './run'
import type { Given, Thread } from './threads'
import { percentilePair, takeDice, type TypedDie } from './typed-dice'

/** What the rules need from outside themselves. */
export interface Setting {
  rules: Rules
  /** Real time, as ISO 8601. */
  date: string
  rollDie(sides: number): number
  previewing?: boolean
}

interface Rerun {
  outcome: Outcome
  thread: Thread
  /** Where the answer to its question belongs. */
  key: string
}

const [PAIR, APART] = ['pair', 'apart']

export const rolled = ({ rollDie }: Setting, { count, sides }: RollQuestion): Answer => ({
  faces: Array.from({ length: count }, () => rollDie(sides)),
})

const shapeOf = (request: RuleRequest) => (request.kind === 'roll' ? formatDice(request) : request.kind)

/** An option or a number that has since been withdrawn is asked for again. */
function stillHolds(request: RuleRequest, answer: Answer): boolean {
  if (request.kind === 'number' && 'number' in answer)
    return answer.number === null ? request.optional === true : answer.number <= request.max
  return !('options' in request && 'option' in answer) || request.options.some(({ id }) => id === answer.option)
}

const pairQuestion = (face: number, [tens, units]: TypedDie[]): Question => ({
  kind: 'choice',
  topic: PAIR,
  prompt: `Is “${tens} ${units}” one percentile roll?`,
  options: [
    { id: PAIR, label: `Yes: ${face}` },
    { id: APART, label: `No: ${Number(tens) || 100}, and then a ${units}` },
  ],
  default: PAIR,
})

function runOnce(setting: Setting, state: State, earlier: Thread): Rerun {
  const thread: Thread = { ...earlier, given: [...earlier.given], offers: [] }
  const answers = new Map(thread.given.map(({ key, answer }) => [key, answer]))
  const timesAsked = new Map<string, number>()
  let circumstances: Given[] = []
  const offersTaken = new Set<string>()
  let key = ''

  function fromTypedDice(question: RollQuestion): Answer | undefined {
    const pair = percentilePair(question, thread.dice)
    const reading = pair && (pair.certain ? { option: PAIR } : answers.get(`${key} ${PAIR}`))
    if (pair && !reading) {
      key = `${key} ${PAIR}`
      throw new Paused(pairQuestion(pair.face, thread.dice))
    }
    if (pair && reading && optionOf(reading) === PAIR) thread.dice = [String(pair.face), ...thread.dice.slice(2)]
    const taken = takeDice(question, thread.dice)
    if (!taken.ok && !thread.spareDice) refuse(taken.error)
    thread.dice = taken.ok ? taken.value.rest : []
    return taken.ok ? taken.value.answer : undefined
  }

  function rollFor(question: RollQuestion): Answer | undefined {
    const typed = thread.dice.length > 0 ? fromTypedDice(question) : undefined
    const answer = typed ?? (state.autoDice && !setting.previewing ? rolled(setting, question) : undefined)
    if (answer) thread.given.push({ key, answer, ...(!typed && { unasked: true }) })
    return answer
  }

  /** `gain 3` takes up a second thought, and gives the number that it asks for under the same word. */
  function typedNumber({ topic, min, max }: Extract<Question, { kind: 'number' }>): Answer | undefined {
    const [typed, ...rest] = thread.dice
    const [word = ''] = topic.split(' ')
    if (typed === undefined || !offersTaken.has(word)) return undefined
    const number = Number(typed)
    const problem = wholeNumberProblem('The number', Number.isNaN(number) ? typed : number, min, max)
    if (problem) refuse(problem)
    thread.dice = rest
    thread.given.push({ key, answer: { number } })
    return { number }
  }

  /** Of several offers with one id, the latest keeps it, and the earlier are numbered. */
  function noteOffer({ option, retracted }: Offer, taken: Answer | undefined): void {
    if (taken) offersTaken.add(option.id)
    const namesake = thread.offers.find(({ id }) => id === option.id)
    if (retracted) thread.offers = thread.offers.filter((offer) => offer !== namesake)
    if (retracted || (taken && !option.among)) return
    if (namesake) namesake.id += thread.offers.length
    thread.offers.push({ ...option, key, ...(taken && 'chosen' in taken && taken) })
  }

  function answerTo(request: RuleRequest): Answer | undefined {
    const topic = `${shapeOf(request)} ${request.topic}`
    timesAsked.set(topic, (timesAsked.get(topic) ?? 0) + 1)
    key = `${topic} #${timesAsked.get(topic)}`
    const given = answers.get(key)
    const known = given && stillHolds(request, given) ? given : undefined
    if (request.kind === 'offer') noteOffer(request, known)
    if (request.kind === 'circumstance' && !known)
      circumstances.push({ key, answer: { text: request.text }, unasked: true })
    if (request.kind === 'number') return known ?? typedNumber(request)
    if (request.kind !== 'roll') return known

    // How things stood is kept only once the dice have fallen.
    const answer = known ?? rollFor(request)
    if (answer) thread.given.push(...circumstances)
    circumstances = []
    return answer
  }

  const outcome = run(setting.rules, state, thread.command, { ...setting, answer: answerTo })
  const { dice, spareDice } = thread
  if (outcome.kind !== 'result' || dice.length === 0 || spareDice) return { outcome, thread, key }
  const reason = `${plural(dice.length, 'die', 'dice')} too many: no roll is left for ${dice.join(' ')}.`
  return { outcome: { kind: 'refusal', reason, overridable: false }, thread, key }
}

export const withAnswer = (thread: Thread, key: string, answer: Answer): Thread => ({
  ...thread,
  given: [...thread.given.filter((given) => given.key !== key), { key, answer }],
})

/** Runs a thread to its next question or its result. Two dice that can only be a percentile pair are taken as one. */
export function rerun(setting: Setting, state: State, earlier: Thread): Rerun {
  const result = runOnce(setting, state, earlier)
  const { outcome, thread, key } = result
  if (outcome.kind !== 'question' || outcome.question?.topic !== PAIR) return result
  const apart = runOnce({ ...setting, previewing: true }, state, withAnswer(thread, key, { option: APART }))
  return apart.outcome.kind === 'refusal' ? rerun(setting, state, withAnswer(thread, key, { option: PAIR })) : result
}
