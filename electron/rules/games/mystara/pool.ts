import {
  asItStands,
  askRoll,
  facesOf,
  note,
  plural,
  recordRoll,
  ruleOf,
  say,
  type Play,
  type Procedure,
  type Roll,
  type World,
} from '../../kit'
import { BOTCH_RULE } from './sheet'

export interface Rolled {
  successes: number
  ones: number
  botch: boolean
}

const NO_SUCCESS: Rolled = { successes: 0, ones: 0, botch: false }

function judgePool(world: World, hits: number, ones: number): Rolled {
  const botch = ruleOf(world, BOTCH_RULE) === 'later' ? hits === 0 && ones > 0 : ones > hits
  return { successes: Math.max(0, hits - ones), ones, botch }
}

const waysToPick = (some: number, of: number): number => (some === 0 ? 1 : (waysToPick(some - 1, of - 1) * of) / some)

/** Counts every split of the dice into hits, 1s and the rest, and judges each as a real roll is judged. */
export function poolOdds(world: World, dice: number, difficulty: number): { success: number; botch: number } {
  const [hit, one] = [(11 - difficulty) / 10, 0.1]
  const odds = { success: 0, botch: 0 }
  for (let hits = 0; hits <= dice; hits++)
    for (let ones = 0; hits + ones <= dice; ones++) {
      const ways = waysToPick(hits, dice) * waysToPick(ones, dice - hits)
      const chance = ways * hit ** hits * one ** ones * ((difficulty - 2) / 10) ** (dice - hits - ones)
      const { successes, botch } = judgePool(world, hits, ones)
      if (successes > 0) odds.success += chance
      if (botch) odds.botch += chance
    }
  return odds
}

export const wordSuccesses = (count: number): string => plural(count, 'success', 'successes')

export interface PoolRoll extends Pick<Roll, 'topic' | 'who' | 'label' | 'count' | 'details' | 'options'> {
  difficulty: number
  /** What a failure costs depends on its 1s, so only a success can be called without the dice. */
  onesMatter?: boolean
  /** Its dice and difficulty are already those of the moment when it was rolled. */
  settled?: boolean
}

/** `undefined` means that the GM took one of the roll's options. */
export function* tryPool(play: Play, { onesMatter, settled, ...pool }: PoolRoll): Procedure<Rolled | undefined> {
  const wanted = { count: pool.count, difficulty: Math.max(2, Math.min(10, pool.difficulty)) }
  const { count, difficulty } = settled
    ? wanted
    : yield* asItStands(`${pool.topic} ${pool.who.id ?? pool.who.name}`, wanted)
  if (count <= 0) {
    note(play, say`${pool.label}: no dice to roll`, pool.who)
    return NO_SUCCESS
  }
  const roll: Roll = {
    details: [`Difficulty ${difficulty}`],
    ...pool,
    count,
    sides: 10,
    called: 'successes',
    hitsFrom: difficulty,
    fewest: onesMatter ? 1 : 0,
  }
  const answer = yield* askRoll(roll)
  if ('option' in answer) return undefined
  const faces = facesOf(answer)
  const hits = 'successes' in answer ? answer.successes : faces.filter((face) => face >= difficulty).length
  const result = judgePool(play, hits, faces.filter((face) => face === 1).length)
  const verdict = result.botch ? 'botch' : wordSuccesses(result.successes)
  recordRoll(play, roll, answer, `${verdict} at difficulty ${difficulty}`)
  return result
}

export function* rollPool(play: Play, roll: Omit<PoolRoll, 'options'>): Procedure<Rolled> {
  return (yield* tryPool(play, roll)) ?? NO_SUCCESS
}
