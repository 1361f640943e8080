import type { Reply } from '../../shared/ipc/play'
import { fail, ok, type Result } from '../../shared/result'
import type { Trouble } from '../../shared/views'
import { withRightOfWay } from '../chronicle/pace'
import { questionId } from '../rules/engine/conversation'
import type { World } from '../rules/engine/play'
import type { Setting } from '../rules/engine/rerun'
import type { Edit, Rules } from '../rules/engine/run'
import type { Campaign } from '../store/campaign'
import { CampaignFile } from '../store/campaign-file'
import { worldOf, type PlayRequest } from './play/requests'
import { respond, respondToLine, type PlayResponse } from './play/respond'
import { liveSetting } from './play/setting'

/** The campaign that is open. It saves whatever a request leads to before anyone sees it. */
export class OpenCampaign {
  /** The last thing done was a command, whose entry is worth reading out. */
  hasResult = false
  stepped: string | null = null
  trouble: Trouble | null = null
  revision = 0

  constructor(
    private readonly shippedRules: Rules,
    readonly file: CampaignFile,
    private readonly onSaved: (before: Campaign) => void = () => {},
  ) {}

  get campaign(): Campaign {
    return this.file.saved
  }

  get rules(): Rules {
    return this.shippedRules.inCampaign(this.campaign.state)
  }

  get world(): World {
    return worldOf(this.rules, this.campaign)
  }

  get setting(): Setting {
    return liveSetting(this.rules)
  }

  private async save(next: Campaign, before = this.campaign): Promise<Result> {
    const saved = await withRightOfWay(this.file.save(next))
    this.trouble = 'remedies' in saved ? { message: saved.error, remedies: saved.remedies } : null
    if (!saved.ok) return fail(saved.error)
    this.onSaved(before)
    return saved
  }

  /** A failed save leaves everything as it was. */
  async commit({ campaign, reply, outcome, stepped }: PlayResponse): Promise<Reply> {
    if (campaign === this.campaign) return reply
    const isChange = campaign.history !== this.campaign.history
    const saved = await this.save(campaign)
    if (!saved.ok) return saved
    if (isChange) {
      this.revision++
      this.hasResult = outcome?.kind === 'result' && outcome.entries.length > 0
      this.stepped = stepped ?? null
    }
    return reply
  }

  send(request: PlayRequest): Promise<Reply> {
    return this.commit(respond(this.setting, this.campaign, request))
  }

  /** `question` is the one that the GM was looking at. */
  async sendLine(line: string, question: string | null): Promise<Reply> {
    const open = questionId(this.campaign.conversation)
    if (question !== open) return fail('That was meant for another question. Look again, and answer the one now shown.')
    return open || line.trim() ? this.commit(respondToLine(this.setting, this.campaign, line)) : { ok: true }
  }

  /** Carries out a change that an editor or an import has put together. */
  async perform(edit: Edit): Promise<Result> {
    const reply = await this.send({ type: 'edit', edit })
    return reply.ok ? ok(null) : reply
  }

  writeAfresh(): Promise<Result> {
    this.file.forgetIfGone()
    return this.save(this.campaign)
  }

  async replaceWith(campaign: Campaign): Promise<Result> {
    // No session starts or ends by it, whatever was running before.
    const saved = await this.save(campaign, campaign)
    if (saved.ok) Object.assign(this, { revision: this.revision + 1, hasResult: false, stepped: null })
    return saved
  }
}
