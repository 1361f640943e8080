import type { Command } from '../../shared/commands'
import type { Option } from '../../shared/fields'
import type { Reply } from '../../shared/ipc/play'
import type { Entry } from '../../shared/log'
import type { Question } from '../../shared/questions'
import { fail, ok, type Result } from '../../shared/result'
import type { Trouble } from '../../shared/views'
import type { TypedDie } from '../language/dice'
import type { Progress, Rules, Work } from '../rules/engine/engine'
import type { World } from '../rules/engine/play'
import { runningSession } from '../rules/campaign/sessions'
import type { State } from '../rules/model/state'
import { stepped, withChange, withEdit, withLastReplaced, type Campaign, type Step } from '../store/campaign'
import type { CampaignFile } from '../store/campaign-file'
import {
  begin,
  canStepBack,
  converse,
  offersOf,
  stepBack,
  takeOffer,
  type Conversation,
  type Table,
  type Turn,
} from './play/conversation'
import { rollDie } from './play/dice'

/** A conversation, and the state that it runs against. A second thought runs against the state before its result. */
export interface Thread {
  conversation: Conversation
  base: State
  replacing: boolean
  /** Where it leads, if its preview has already worked that out. */
  turn?: Turn
}

export interface Open extends Thread {
  id: string
  question: Question
  progress: Progress
}

/** Where commands meet one open campaign: it holds the open question, and saves each result before anyone sees it. */
export class OpenCampaign {
  open: Open | null = null
  parked: Open[] = []
  /** The last command, while its result is still the campaign's latest. */
  latest: Thread | null = null
  stepped: string | null = null
  trouble: Trouble | null = null
  revision = 0
  private asked = 0

  constructor(
    readonly rules: Rules,
    readonly file: CampaignFile,
    private readonly onSaved: (before: Campaign) => void = () => {},
  ) {}

  get campaign(): Campaign {
    return this.file.saved
  }

  get world(): World {
    return { state: this.campaign.state, games: this.rules.games }
  }

  get offers(): Option[] {
    const thread = this.open ?? this.latest
    return thread ? offersOf(thread.conversation) : []
  }

  table(previewing = false): Table {
    return { rules: this.rules, date: new Date().toISOString(), rollDie, previewing }
  }

  thread(work: Work, dice: TypedDie[] = []): Thread {
    return { conversation: begin(work, dice), base: this.campaign.state, replacing: false }
  }

  offerThread(id: string, dice: TypedDie[]): Thread | undefined {
    const from = this.open ?? this.latest
    if (!from || !this.offers.some((offer) => offer.id === id)) return undefined
    return {
      conversation: takeOffer(from.conversation, id, dice),
      base: from.base,
      replacing: this.open?.replacing ?? true,
    }
  }

  private async save(next: Campaign, before = this.campaign): Promise<Result> {
    const saved = await this.file.save(next)
    this.trouble = 'remedies' in saved ? { message: saved.error, remedies: saved.remedies } : null
    if (!saved.ok) return fail(saved.error)
    this.revision++
    this.latest = null
    this.stepped = null
    this.onSaved(before)
    return saved
  }

  /** Runs a thread to its next question or its result. A refusal or a failed save leaves everything as it was. */
  async carryOn({ conversation: earlier, base, replacing, turn }: Thread, edit?: Step['edit']): Promise<Reply> {
    const { outcome, conversation } = turn ?? converse(this.table(), base, earlier)
    const { work } = conversation
    if (outcome.kind === 'refusal')
      return {
        ...fail(outcome.reason),
        ...(outcome.overridable && typeof work === 'object' && { retry: overriding(work) }),
      }
    if (outcome.kind === 'question') {
      const { question, heading, events, hints } = outcome
      if (question)
        this.open = {
          conversation,
          base,
          replacing,
          question,
          id: `q${++this.asked}`,
          progress: { heading, events, hints },
        }
      return { ok: true }
    }
    const ending = runningSession(base)
    const saved = await this.save(
      replacing ? withLastReplaced(this.campaign, outcome) : withChange(this.campaign, outcome, edit),
    )
    if (!saved.ok) return saved
    this.open = null
    this.latest = { conversation, base, replacing }
    const ended = ending && !runningSession(outcome.state)
    return { ok: true, ...(ended && { intent: { show: 'recap', session: ending.number } }) }
  }

  /** Starts something new. A question that was open is parked, unless the new command is refused. */
  async start(work: Work, dice: TypedDie[] = [], edit?: Step['edit']): Promise<Reply> {
    const { open, parked } = this
    this.park()
    const reply = await this.carryOn(this.thread(work, dice), edit)
    if (!reply.ok) Object.assign(this, { open, parked })
    return reply
  }

  /** Carries out a change that an editor or an import has put together. */
  async perform(work: Work, edit?: Step['edit']): Promise<Result> {
    const reply = await this.start(work, [], edit)
    return reply.ok ? ok(null) : reply
  }

  park(): void {
    // A second thought holds only against the result that it would replace, so it cannot wait.
    if (this.open && !this.open.replacing) this.parked = [...this.parked, this.open]
    this.open = null
  }

  async resume(which = this.parked.length): Promise<Reply> {
    const waiting = this.parked[which - 1]
    if (!waiting)
      return fail(this.parked.length > 0 ? `There is no parked question ${which}.` : 'No question is parked.')
    this.parked = this.parked.filter((each) => each !== waiting)
    this.park()
    const { trouble } = this
    const reply = await this.carryOn({ ...waiting, base: this.campaign.state })
    if (reply.ok) return reply
    if (!this.trouble || this.trouble === trouble)
      return { ...reply, error: `That question no longer holds, and is dropped. ${reply.error}` }
    this.parked.push(waiting)
    return reply
  }

  async back(): Promise<Reply> {
    if (!this.open || !canStepBack(this.open.conversation)) return { ok: true }
    return this.carryOn({ ...this.open, conversation: stepBack(this.open.conversation) })
  }

  async step(way: 'undo' | 'redo'): Promise<Result> {
    const next = stepped(this.campaign, way)
    if (!next) return fail(`There is nothing to ${way}.`)
    const title = this.campaign.history[way].at(-1)?.title
    this.park()
    const saved = await this.save(next)
    if (saved.ok) this.stepped = `${way === 'undo' ? 'Undone' : 'Redone'}: ${title}`
    return saved
  }

  writeAfresh(): Promise<Result> {
    this.file.forgetIfGone()
    return this.save(this.campaign)
  }

  async replaceWith(campaign: Campaign): Promise<Result> {
    // No session starts or ends by it, whatever was running before.
    const saved = await this.save(campaign, campaign)
    if (saved.ok) Object.assign(this, { open: null, parked: [] })
    return saved
  }

  async editEntry(title: string, before: Entry, after: Entry): Promise<Result> {
    this.park()
    return JSON.stringify(before) === JSON.stringify(after)
      ? ok(null)
      : this.save(withEdit(this.campaign, title, before, after))
  }
}

const overriding = ({ verb, args }: Command) => ({
  label: 'Do it anyway',
  command: { verb, args: { ...args, anyway: true } },
})
