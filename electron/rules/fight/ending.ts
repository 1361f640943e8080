import type { Play } from '../engine/play'
import { note } from '../engine/recording'
import { downWord } from '../model/conditions'
import { allEffects, everyone } from '../model/sheet'
import { MINUTE } from '../notation/duration'
import { removeCharacter } from '../party/characters'
import { abandon } from '../time/effects'

/** A fight in which no turn passes for this long is over. */
export const LONGEST_LULL = 10 * MINUTE

/** Fallen foes leave the board. What they set going, and what outlasts them, stays. */
export function endFight(play: Play): void {
  play.state.fight = null
  for (const effect of allEffects(play)) {
    delete effect.place
    if (effect.kind === 'pending') abandon(play, effect)
  }
  for (const foe of everyone(play).filter((character) => character.values.npc && downWord(play, character))) {
    for (const effect of allEffects(play).filter(({ owner }) => owner === foe.id))
      if (effect.kind === 'spell' || effect.alarm) delete effect.owner
    note(play, 'has fallen, and leaves the board', foe)
    removeCharacter(play, foe)
  }
}
