import type { Assistance, Command, Completion, FormView, Preview, VerbInfo } from '../../../shared/commands'
import type { Option } from '../../../shared/fields'
import type { Intent, Reply } from '../../../shared/ipc/play'
import { CANCEL } from '../../../shared/questions'
import { fail } from '../../../shared/result'
import { readAnswer } from '../../language/answers'
import { CONSOLE_VERBS } from '../../language/console-verbs'
import { readDice } from '../../language/dice'
import { formOf } from '../../language/forms'
import { readLine, scan } from '../../language/line'
import { converse, replied } from './conversation'
import type { OpenCampaign, Open, Thread } from '../open-campaign'
import { previewOf, refusedPreview } from './previews'

/** Short, because a rehearsed entry carries the real time of its preview. */
const REHEARSAL_HOLDS_MS = 10_000

const PARK: Option = { id: 'park', label: 'Park this question' }
const DROP: Option = { id: CANCEL.id, label: 'Cancel the command' }

/** What a line or a click means, worked out once for both its preview and its doing. */
type Meaning = { completions?: Completion[] } & (
  | { error: string }
  | { thread: Thread }
  | { start: Command; dice: string[] }
  | { console: Command; verb: VerbInfo }
  | { aside: Option }
)

export const verbsOf = ({ rules }: Pick<OpenCampaign, 'rules'>): VerbInfo[] => [...rules.verbs, ...CONSOLE_VERBS]

function meaningOfCommand(command: Command, dice: string[] = []): Meaning {
  const verb = CONSOLE_VERBS.find(({ name }) => name === command.verb)
  return verb ? { console: command, verb } : { start: command, dice }
}

function meaningOfAnswer(current: OpenCampaign, open: Open, line: string): Meaning {
  const { result, completions } = readAnswer(open.question, [...current.offers, PARK, DROP], line)
  if (!result.ok) {
    const isCommand = readLine(current.world, verbsOf(current), line).result.ok
    return {
      error:
        result.error +
        (isCommand ? ' To do something else first, park this question with Alt+P, or cancel it with Escape.' : ''),
      completions,
    }
  }
  const { answer, dice } = result.value
  const chosen = answer && 'option' in answer ? answer.option : ''
  const aside = [PARK, DROP].find(({ id }) => id === chosen)
  if (aside) return { aside }
  const thread = current.offerThread(chosen, dice) ?? {
    ...open,
    conversation: replied(current.table(), open.conversation, open.question, result.value),
  }
  return { thread, completions }
}

function meaningOfLine(current: OpenCampaign, line: string): Meaning {
  if (current.open) return meaningOfAnswer(current, current.open, line)
  const offered = scan(line, (scanner) => current.offerThread(scanner.take()[0]?.key ?? '', readDice(scanner))).result
  if (offered.ok && offered.value) return { thread: offered.value }
  const { result, completions } = readLine(current.world, verbsOf(current), line)
  return {
    ...(result.ok ? meaningOfCommand(result.value.command, result.value.dice) : { error: result.error }),
    completions,
  }
}

function intentOf({ verb, args }: Command): Intent | undefined {
  const [who, spell] = [String(args.who ?? ''), String(args.spell ?? '')]
  if (verb === 'export') return { show: 'export', ...(typeof args.format === 'string' && { format: args.format }) }
  if (verb === 'info') return who && spell ? { show: 'spell', who, spell } : undefined
  if (verb === 'share') return who ? { show: 'share', who } : undefined
  return { show: verb } as Intent
}

async function workConsole(current: OpenCampaign, command: Command, verb: VerbInfo): Promise<Reply> {
  if (command.verb === 'undo' || command.verb === 'redo') {
    const stepped = await current.step(command.verb)
    return stepped.ok ? { ok: true } : stepped
  }
  if (command.verb === 'resume')
    return current.resume(typeof command.args.which === 'number' ? command.args.which : undefined)
  const intent = intentOf(command)
  return intent ? { ok: true, intent } : fail(`Something is missing. For example: ${verb.example}`)
}

async function carryOut(current: OpenCampaign, meaning: Meaning): Promise<Reply> {
  if ('error' in meaning) return fail(meaning.error)
  if ('thread' in meaning) return current.carryOn(meaning.thread)
  if ('start' in meaning) return current.start(meaning.start, meaning.dice)
  if ('console' in meaning) return workConsole(current, meaning.console, meaning.verb)
  if (meaning.aside === PARK) current.park()
  else current.open = null
  return { ok: true }
}

/** A line that holds all its dice is carried out in full by its preview, so Enter has only to save it. */
const rehearsals = new WeakMap<OpenCampaign, { occasion: string; at: number; thread: Thread }>()

const occasionOf = (current: OpenCampaign, line: string) => `${current.revision} ${current.open?.id} ${line}`

function rehearsed(current: OpenCampaign, line: string): Meaning | undefined {
  const rehearsal = rehearsals.get(current)
  return rehearsal?.occasion === occasionOf(current, line) && Date.now() - rehearsal.at < REHEARSAL_HOLDS_MS
    ? rehearsal
    : undefined
}

function preview(current: OpenCampaign, meaning: Meaning, line?: string): Preview {
  if ('error' in meaning) return refusedPreview(meaning.error)
  if ('aside' in meaning) return { text: meaning.aside.label, details: [] }
  if ('console' in meaning) {
    const { verb } = meaning.console
    const step = (verb === 'undo' || verb === 'redo') && current.campaign.history[verb].at(-1)
    return { text: step ? `${meaning.verb.title}: ${step.title}` : meaning.verb.title, details: [meaning.verb.summary] }
  }
  const thread = 'thread' in meaning ? meaning.thread : current.thread(meaning.start, meaning.dice)
  const turn = converse(current.table(true), thread.base, thread.conversation)
  if (line && turn.outcome.kind === 'result')
    rehearsals.set(current, { occasion: occasionOf(current, line), at: Date.now(), thread: { ...thread, turn } })
  return previewOf(turn.outcome)
}

export async function sendLine(current: OpenCampaign, line: string, question: string | null): Promise<Reply> {
  if (question !== (current.open?.id ?? null))
    return fail('That was meant for another question. Look again, and answer the one now shown.')
  return current.open || line.trim()
    ? carryOut(current, rehearsed(current, line) ?? meaningOfLine(current, line))
    : { ok: true }
}

export const sendCommand = (current: OpenCampaign, command: Command): Promise<Reply> =>
  carryOut(current, meaningOfCommand(command))

export function assist(current: OpenCampaign, line: string): Assistance {
  if (!line.trim()) return { completions: [], preview: null }
  const meaning = meaningOfLine(current, line)
  const completions = (meaning.completions ?? []).filter(
    (completion) => completion.line.trim().toLowerCase() !== line.trim().toLowerCase(),
  )
  // Half a word is not a mistake yet.
  const unfinished = 'error' in meaning && completions.length > 0
  return { completions, preview: unfinished ? null : preview(current, meaning, line) }
}

export function formFor(current: OpenCampaign, command: Command): FormView | null {
  const verb = verbsOf(current).find(({ name }) => name === command.verb)
  return verb ? { ...formOf(current.world, verb, command), preview: preview(current, meaningOfCommand(command)) } : null
}
