import type { Play } from '../engine/play'
import { isOnPlayersCard } from '../model/secrecy'
import type { Character } from '../model/state'

/** Marks the change that put someone out of action. It is one that shows on their card, so the players are told too. */
export function markFall(play: Play, character: Character, word: string): void {
  const blow = play.events
    .filter((event) => event.type === 'change')
    .findLast(({ whoId, ref }) => whoId === character.id && isOnPlayersCard(play, character, ref?.[1] ?? ''))
  if (blow) blow.fells = word
}
