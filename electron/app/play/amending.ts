import type { Billing, Entry } from '../../../shared/log'
import { fail } from '../../../shared/result'
import { correct, type Chosen } from '../../rules/campaign/correction'
import { markSecret } from '../../rules/campaign/marking'
import type { Setting } from '../../rules/engine/rerun'
import type { Edit } from '../../rules/engine/run'
import { sameValue } from '../../rules/model/fields'
import type { Amendment, Campaign } from '../../store/campaign'
import { Log } from '../../store/log'
import { respond, type PlayResponse } from './respond'

/** Striking a correction lets the entry that it struck stand again, and so on down. */
export function strikingOut(log: Log, entry: Entry): Amendment[] {
  const amendments: Amendment[] = []
  for (let before: Entry | undefined = entry; before; before = log.at(before.corrects ?? log.length))
    amendments.push({ before, after: { ...before, struck: before.struck ? undefined : true } })
  return amendments
}

export function correctEntry(
  setting: Setting,
  campaign: Campaign,
  entry: Entry,
  since: Entry[],
  chosen: Chosen,
): PlayResponse {
  if (entry.undone || entry.struck) return { campaign, reply: fail('That entry has already been taken back.') }
  const edit: Edit = (play) => correct(play, entry, since, chosen)
  return respond(setting, campaign, { type: 'edit', edit }, strikingOut(campaign.log, entry))
}

/** Rewrites a note, marks any entry secret or not, or stars or drops it for the recap. */
export function amendEntry(
  setting: Setting,
  campaign: Campaign,
  before: Entry,
  { text, secret, billing }: { text?: string; secret?: boolean; billing?: Billing | null },
): PlayResponse {
  if (text !== undefined && before.kind !== 'note')
    return { campaign, reply: fail('Only a note’s text can be edited.') }
  if (text?.trim() === '') return { campaign, reply: fail('A note needs some text.') }
  const after = { ...before, title: text?.trim() ?? before.title, secret: (secret ?? before.secret) || undefined }
  if (billing !== undefined) after.billing = billing ?? undefined
  if (sameValue(before, after)) return { campaign, reply: { ok: true } }
  const edit: Edit = (play) => (secret === undefined ? undefined : markSecret(play, before, secret))
  return respond(setting, campaign, { type: 'edit', edit }, [{ before, after }])
}
