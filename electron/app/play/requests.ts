import type { Command, Completion, VerbInfo } from '../../../shared/commands'
import type { Option } from '../../../shared/fields'
import { CANCEL, type Question } from '../../../shared/questions'
import { readAnswer, readAside } from '../../language/answers'
import { CONSOLE_VERBS } from '../../language/console-verbs'
import { readLine, scan } from '../../language/line'
import { dispatch } from '../../rules/engine/arguments'
import { optionOf } from '../../rules/engine/asking'
import { offersIn, type Input } from '../../rules/engine/conversation'
import type { World } from '../../rules/engine/play'
import type { Rules } from '../../rules/engine/run'
import type { TypedDie } from '../../rules/engine/typed-dice'
import type { Campaign } from '../../store/campaign'

/** What a line or a click asks for, worked out once for both its preview and its doing. */
export type PlayRequest =
  Input | { type: 'console'; command: Command; verb: VerbInfo } | { type: 'unreadable'; error: string }

const PARK: Option = { id: 'park', label: 'Set this question aside' }
const DROP: Option = { id: CANCEL.id, label: 'Cancel the command' }

export const verbsOf = (rules: Rules): VerbInfo[] => [...rules.verbs, ...CONSOLE_VERBS]

export const worldOf = (rules: Rules, { state }: Campaign): World => ({ state, games: rules.inCampaign(state).games })

export function requestOf(command: Command, dice: TypedDie[] = []): PlayRequest {
  const verb = CONSOLE_VERBS.find(({ name }) => name === command.verb)
  return verb ? { type: 'console', command, verb } : { type: 'command', command, dice }
}

interface Understood {
  request: PlayRequest
  completions: Completion[]
}

const unreadableLine = (error: string, completions: Completion[] = []): Understood => ({
  request: { type: 'unreadable', error },
  completions,
})

/** Whether the line would be carried out if no question were open. */
function isCommand(rules: Rules, campaign: Campaign, line: string): boolean {
  const world = worldOf(rules, campaign)
  const { result } = readLine(world, verbsOf(rules), line)
  if (!result.ok) return false
  const { command } = result.value
  const params = dispatch(world, verbsOf(rules), command)?.params ?? []
  return params.every(({ key, optional }) => optional || key in command.args)
}

function understandAnswer(rules: Rules, campaign: Campaign, question: Question, line: string): Understood {
  const offers = offersIn(campaign.conversation)
  const { result, completions } = readAnswer(worldOf(rules, campaign), question, [...offers, PARK, DROP], line)
  const aside = 'To do something else first, set this question aside with “park”, or cancel it with Escape.'
  if (!result.ok && line.trim().toLowerCase() === 'undo') return { request: { type: 'cancel' }, completions }
  if (!result.ok)
    return unreadableLine(isCommand(rules, campaign, line) ? `${result.error} ${aside}` : result.error, completions)

  const { answer, dice } = result.value
  const chosen = answer && optionOf(answer)
  if (chosen === PARK.id || chosen === DROP.id)
    return { request: { type: chosen === PARK.id ? 'park' : 'cancel' }, completions }
  if (chosen && offers.some(({ id }) => id === chosen))
    return { request: { type: 'offer', id: chosen, chosen: result.value.chosen, dice }, completions }
  const [word = '', ...rest] = line.trim().toLowerCase().split(/\s+/)
  const startsCommand = verbsOf(rules).some(({ name }) => name === word && (rest.length > 0 || name === 'undo'))
  if (question.kind === 'text' && startsCommand && isCommand(rules, campaign, line))
    return unreadableLine(`That could be a command or the answer. For the answer, put it in quotes. ${aside}`)
  return { request: { type: 'answer', answer, dice }, completions }
}

/** A typed line is the answer to the open question, a second thought, or a command. */
export function understand(shipped: Rules, campaign: Campaign, line: string): Understood {
  const rules = shipped.inCampaign(campaign.state)
  const { open } = campaign.conversation
  if (open) return understandAnswer(rules, campaign, open.question, line)

  const offers = offersIn(campaign.conversation)
  const [id = ''] = line.trim().toLowerCase().split(/\s/)
  const later = rules.verbs.find(({ name }) => name === id)
  const thought = scan(line, (scanner) => readAside(worldOf(rules, campaign), scanner, offers))
  const isOffered = offers.some((offer) => offer.id === id)
  if (isOffered && thought.result.ok) {
    const { chosen, dice } = thought.result.value
    return { request: { type: 'offer', id, chosen, dice }, completions: thought.completions }
  }
  if (isOffered && !later && !thought.result.ok) return unreadableLine(thought.result.error, thought.completions)
  if ((thought.result.ok || !later) && ['apply', ...rules.games.flatMap((game) => game.offers ?? [])].includes(id)) {
    const advice = later
      ? `For a running spell, name it: ${later.example}`
      : 'Undo back to that roll, and make it again.'
    return unreadableLine(
      `“${id}” is a second thought about the last roll, and there is none that allows it. ${advice}`,
    )
  }
  const { result, completions } = readLine(worldOf(rules, campaign), verbsOf(rules), line)
  return result.ok
    ? { request: requestOf(result.value.command, result.value.dice), completions }
    : unreadableLine(result.error, completions)
}
