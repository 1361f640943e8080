import { fail } from '../../../shared/result'
import { headline } from '../../rules/engine/recording'
import type { Setting } from '../../rules/engine/rerun'
import type { Edit } from '../../rules/engine/run'
import type { Campaign } from '../../store/campaign'
import { respond, type PlayResponse } from './respond'

/** Puts the GM's own words in place of a session's recap, as one undo step. `null` goes back to the log's. */
export function editRecap(setting: Setting, campaign: Campaign, number: number, text: string | null): PlayResponse {
  const before = campaign.state.sessions[number - 1]
  const recap = text?.trim()
  if (!before) return { campaign, reply: fail(`Session ${number} has not been played yet.`) }
  if (recap === '') return { campaign, reply: fail('A recap needs some text.') }
  if (recap === before.recap) return { campaign, reply: { ok: true } }
  const edit: Edit = (play) => {
    const { recap: _old, ...session } = before
    play.state.sessions[number - 1] = recap ? { ...session, recap } : session
    headline(play, 'setup', `The recap of session ${number} ${recap ? 'is edited' : 'follows the log again'}`)
  }
  return respond(setting, campaign, { type: 'edit', edit })
}
