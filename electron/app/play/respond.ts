import { action, type Command } from '../../../shared/commands'
import type { Intent, Reply } from '../../../shared/ipc/play'
import { fail } from '../../../shared/result'
import { wordRefusal } from '../../language/refusals'
import { runningSession } from '../../rules/campaign/sessions'
import { converse, withOpenParked, type Input } from '../../rules/engine/conversation'
import type { Setting } from '../../rules/engine/rerun'
import type { Outcome } from '../../rules/engine/run'
import { withDefaults } from '../../rules/model/saved-state'
import { newCampaign, stepped, withChange, withoutLast, type Amendment, type Campaign } from '../../store/campaign'
import { understand, type PlayRequest } from './requests'

/** The campaign after a request, and what the GM is told. It is not yet saved. */
export interface PlayResponse {
  campaign: Campaign
  reply: Reply
  /** What the rules made of it, where they ran. */
  outcome?: Outcome
  /** Says so, when it was an undo or a redo. */
  stepped?: string
}

const DONE: Reply = { ok: true }

function refusalReply(refusal: Extract<Outcome, { kind: 'refusal' }>, command?: Command): Reply {
  const reason = wordRefusal(refusal)
  if (!refusal.overridable || !command) return fail(reason)
  return { ...fail(reason), retry: action('Do it anyway', command.verb, { ...command.args, anyway: true }) }
}

function respondToInput(setting: Setting, campaign: Campaign, input: Input, amendments?: Amendment[]): PlayResponse {
  const position = {
    state: campaign.state,
    previous: () => withoutLast(campaign).state,
    conversation: campaign.conversation,
  }
  const { conversation, outcome, replacing } = converse(setting, position, input)
  const talked = conversation === campaign.conversation ? campaign : { ...campaign, conversation }
  if (outcome?.kind === 'refusal') {
    const command = input.type === 'command' ? input.command : campaign.conversation.open?.command
    return { campaign: talked, outcome, reply: refusalReply(outcome, command) }
  }
  if (outcome?.kind !== 'result' || setting.previewing) return { campaign: talked, outcome, reply: DONE }

  const ending = !runningSession(outcome.state) && runningSession(campaign.state)
  return {
    campaign: withChange(replacing ? withoutLast(talked) : talked, outcome, amendments),
    outcome,
    reply: ending ? { ok: true, intent: { show: 'recap', session: ending.number } } : DONE,
  }
}

function step(setting: Setting, campaign: Campaign, way: 'undo' | 'redo'): PlayResponse {
  // What the GM did last was to open the question, so that is what is taken back.
  if (way === 'undo' && campaign.conversation.open) return respondToInput(setting, campaign, { type: 'cancel' })
  const next = stepped(campaign, way)
  if (!next) return { campaign, reply: fail(`There is nothing to ${way}.`) }
  const conversation = { ...withOpenParked(next.conversation), last: null }
  return {
    campaign: { ...next, state: withDefaults(setting.rules.games, next.state), conversation },
    reply: DONE,
    stepped: `${way === 'undo' ? 'Undone' : 'Redone'}: ${campaign.history[way].at(-1)?.title}`,
  }
}

function intentOf({ verb, args }: Command): Intent | undefined {
  const [who, spell] = [String(args.who ?? ''), String(args.spell ?? '')]
  if (verb === 'export')
    return { show: 'export', ...(typeof args.format === 'string' && { format: args.format }), ...(who && { who }) }
  if (verb === 'info') return who && spell ? { show: 'spell', who, spell } : undefined
  if (verb === 'share') return who ? { show: 'share', who } : undefined
  return { show: verb } as Intent
}

/** The whole of play as one pure step. The app, the tests, the sample and the simulation all go through it. */
export function respond(
  setting: Setting,
  campaign: Campaign,
  request: PlayRequest,
  amendments?: Amendment[],
): PlayResponse {
  if (request.type === 'unreadable') return { campaign, reply: fail(request.error) }
  if (request.type !== 'console') return respondToInput(setting, campaign, request, amendments)
  const { verb, args } = request.command
  if (verb === 'undo' || verb === 'redo') return step(setting, campaign, verb)
  if (verb === 'resume')
    return respondToInput(setting, campaign, { type: 'resume', which: Number(args.which) || undefined })
  const intent = intentOf(request.command)
  return {
    campaign,
    reply: intent ? { ok: true, intent } : fail(`Something is missing. For example: ${request.verb.example}`),
  }
}

export const respondToLine = (setting: Setting, campaign: Campaign, line: string): PlayResponse =>
  respond(setting, campaign, understand(setting.rules, campaign, line).request)

/** Plays typed lines, commands and answers alike, into a new campaign. */
export function replay(setting: Setting, lines: readonly string[]): Campaign {
  return lines.reduce((campaign, line) => {
    const { reply, campaign: next } = respondToLine(setting, campaign, line)
    if (!reply.ok) throw new Error(`“${line}” was refused: ${reply.error}`)
    return next
  }, newCampaign(setting.rules.newState()))
}
