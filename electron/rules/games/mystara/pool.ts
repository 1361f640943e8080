import { plural } from '../../../../shared/text'
import { askRoll, facesOf, recordRoll, type Roll } from '../../engine/asking'
import { ruleOf } from '../../model/house-rules'
import { note, type Play, type Procedure, type World } from '../../engine/play'
import { BOTCH_RULE } from './sheet'

export interface Pool {
  successes: number
  ones: number
  botch: boolean
}

const NO_SUCCESS: Pool = { successes: 0, ones: 0, botch: false }

function judgePool(world: World, hits: number, ones: number): Pool {
  const botch = ruleOf(world, BOTCH_RULE) === 'later' ? hits === 0 && ones > 0 : ones > hits
  return { successes: Math.max(0, hits - ones), ones, botch }
}

/** Counts every split of the dice into hits, 1s and the rest, and judges each as a real roll is judged. */
export function poolOdds(world: World, dice: number, difficulty: number): { success: number; botch: number } {
  const [hit, one] = [(11 - difficulty) / 10, 0.1]
  const odds = { success: 0, botch: 0 }
  for (let hits = 0, hitWays = 1; hits <= dice; hitWays = (hitWays * (dice - hits)) / ++hits)
    for (let ones = 0, ways = hitWays; hits + ones <= dice; ways = (ways * (dice - hits - ones)) / ++ones) {
      const chance = ways * hit ** hits * one ** ones * ((difficulty - 2) / 10) ** (dice - hits - ones)
      const { successes, botch } = judgePool(world, hits, ones)
      if (successes > 0) odds.success += chance
      if (botch) odds.botch += chance
    }
  return odds
}

export const wordSuccesses = (count: number): string => plural(count, 'success', 'successes')

export interface PoolRoll extends Pick<Roll, 'who' | 'label' | 'count' | 'details' | 'options'> {
  difficulty: number
  /** What a failure costs depends on its 1s, so only a success can be called without the dice. */
  onesMatter?: boolean
}

/** `undefined` means that the GM took one of the roll's options. */
export function* tryPool(
  play: Play,
  { difficulty: wanted, onesMatter, ...pool }: PoolRoll,
): Procedure<Pool | undefined> {
  if (pool.count <= 0) {
    note(play, `${pool.label}: no dice to roll`, typeof pool.who === 'string' ? undefined : pool.who)
    return NO_SUCCESS
  }
  const difficulty = Math.max(2, Math.min(10, wanted))
  const roll: Roll = {
    details: [`Difficulty ${difficulty}`],
    ...pool,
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
  recordRoll(
    play,
    roll,
    answer,
    `${result.botch ? 'botch' : wordSuccesses(result.successes)} at difficulty ${difficulty}`,
  )
  return result
}

export function* rollPool(play: Play, roll: Omit<PoolRoll, 'options'>): Procedure<Pool> {
  return (yield* tryPool(play, roll)) ?? NO_SUCCESS
}
