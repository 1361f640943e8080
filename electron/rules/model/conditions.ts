import type { Option } from '../../../shared/fields'
import { plural } from '../../../shared/text'
import type { World } from '../engine/play'
import { formatSeconds, HOUR, MINUTE } from '../notation/duration'
import { optionsOf } from './fields'
import { gameOf } from './game'
import { roundSeconds } from './house-rules'
import { gamesInPlay, numberOf, sitsOn } from './sheet'
import type { Character, Effect } from './state'

/** What any game's effects can prevent. */
export const COMMON_BLOCKS = optionsOf({
  acting: 'Any action',
  casting: 'Casting',
  speech: 'Speech',
  hands: 'Use of the hands',
  sleep: 'Sleep',
  study: 'Study',
})

export const blocksOf = ({ games }: Pick<World, 'games'>): Option[] => [
  ...COMMON_BLOCKS,
  ...games.flatMap((game) => game.blocks ?? []),
]

/** Whoever cannot act at all can do nothing but sleep. */
export function blockedBy(world: World, character: Character, block: string): Effect | undefined {
  const prevents = (blocks: string[]) => blocks.includes(block) || (block !== 'sleep' && blocks.includes('acting'))
  return Object.values(world.state.effects).find((effect) => prevents(effect.blocks) && sitsOn(effect, character))
}

export const lostWord = (world: World): string =>
  [...gamesInPlay(world), ...world.games].find((game) => game.lostWord)?.lostWord ?? 'lost'

/** The word for someone who is out of action. */
export function downWord(world: World, character: Character): string | undefined {
  const { dead, lost, unconscious } = character.values
  if (dead) return 'dead'
  if (lost) return lostWord(world)
  if (unconscious) return 'unconscious'
  if (character.game) return gameOf(world, character)?.downed?.(character)
  return numberOf(character, 'hp') === 0 ? 'unconscious' : undefined
}

/** Why they take no part in anything just now. */
export function absence(world: World, character: Character): string | undefined {
  const word = character.values.away ? 'away' : downWord(world, character)
  return word && `${character.name} is ${word}.`
}

/** Why they cannot take an action: `doing` is its verb, and `block` what would prevent it. */
export function cannotAct(world: World, character: Character, doing = 'act', block = 'acting'): string | undefined {
  const effect = blockedBy(world, character, block)
  const lasting = typeof effect?.ends === 'number' ? `, for another ${timeLeft(world, effect.ends)}` : ''
  return absence(world, character) ?? (effect && `${character.name} cannot ${doing} during ${effect.name}${lasting}.`)
}

/** In a fight, anything that will end within this many rounds is counted in them. */
const MOST_ROUNDS = 20

export function timeLeft(world: World, ends: Effect['ends']): string {
  if (typeof ends === 'number') {
    const seconds = Math.max(0, ends - world.state.clock)
    const rounds = Math.ceil(seconds / roundSeconds(world))
    if (!world.state.fight || rounds > MOST_ROUNDS)
      return formatSeconds(seconds < HOUR ? seconds : seconds - (seconds % MINUTE))
    return rounds > 0 ? plural(rounds, 'round') : 'this round'
  }
  return ends === 'scene' ? 'scene' : 'until ended'
}
