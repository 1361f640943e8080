import type { Option } from '../../../shared/fields'
import type { Save } from '../../../shared/library'
import { choose } from '../engine/asking'
import { say } from '../engine/phrase'
import type { Play, Procedure } from '../engine/play'
import { note } from '../engine/recording'
import { choiceField } from '../model/fields'
import { gameById, type Threat } from '../model/game'
import type { Character } from '../model/state'

export const SAVED: Option = { id: 'saved', label: 'Saved' }
export const FAILED: Option = { id: 'failed', label: 'Failed' }

export const SAVE_FIELD = choiceField('save', 'Save', { none: 'None', half: 'For half', negates: 'For nothing' })

/** The victim's own game rolls it. One with no sheet takes the roll of the game that threatens them, and failing that the GM says. */
export function* makesSave(play: Play, victim: Character, threat: Threat, game: string): Procedure<boolean> {
  const roll = gameById(play, victim.game ?? game)?.save
  const saved = roll
    ? yield* roll(play, victim, threat)
    : (yield* choose('save', say`Does ${victim} save against ${threat.name}?`, [SAVED, FAILED], {
        default: FAILED.id,
      })) === SAVED.id
  note(play, say`${saved ? 'saves' : 'fails to save'} against ${threat.name}`, victim)
  return saved
}

/** Halves round down. */
export function afterSave(amount: number, save: Save | undefined, saved: boolean): number {
  if (!saved) return amount
  return save === 'half' ? Math.floor(amount / 2) : 0
}
