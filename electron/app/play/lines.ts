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
import type { Desk, Open, Thread } from './desk'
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

export const verbsOf = ({ rules }: Pick<Desk, 'rules'>): VerbInfo[] => [...rules.verbs, ...CONSOLE_VERBS]

function meaningOfCommand(command: Command, dice: string[] = []): Meaning {
  const verb = CONSOLE_VERBS.find(({ name }) => name === command.verb)
  return verb ? { console: command, verb } : { start: command, dice }
}

function meaningOfAnswer(desk: Desk, open: Open, line: string): Meaning {
  const { result, completions } = readAnswer(open.question, [...desk.offers, PARK, DROP], line)
  if (!result.ok) {
    const isCommand = readLine(desk.world, verbsOf(desk), line).result.ok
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
  const thread = desk.offerThread(chosen, dice) ?? {
    ...open,
    conversation: replied(desk.table(), open.conversation, open.question, result.value),
  }
  return { thread, completions }
}

function meaningOfLine(desk: Desk, line: string): Meaning {
  if (desk.open) return meaningOfAnswer(desk, desk.open, line)
  const offered = scan(line, (scanner) => desk.offerThread(scanner.take()[0]?.key ?? '', readDice(scanner))).result
  if (offered.ok && offered.value) return { thread: offered.value }
  const { result, completions } = readLine(desk.world, verbsOf(desk), line)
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

async function workConsole(desk: Desk, command: Command, verb: VerbInfo): Promise<Reply> {
  if (command.verb === 'undo' || command.verb === 'redo') {
    const stepped = await desk.step(command.verb)
    return stepped.ok ? { ok: true } : stepped
  }
  if (command.verb === 'resume')
    return desk.resume(typeof command.args.which === 'number' ? command.args.which : undefined)
  const intent = intentOf(command)
  return intent ? { ok: true, intent } : fail(`Something is missing. For example: ${verb.example}`)
}

async function carryOut(desk: Desk, meaning: Meaning): Promise<Reply> {
  if ('error' in meaning) return fail(meaning.error)
  if ('thread' in meaning) return desk.carryOn(meaning.thread)
  if ('start' in meaning) return desk.start(meaning.start, meaning.dice)
  if ('console' in meaning) return workConsole(desk, meaning.console, meaning.verb)
  if (meaning.aside === PARK) desk.park()
  else desk.open = null
  return { ok: true }
}

/** A line that holds all its dice is carried out in full by its preview, so Enter has only to save it. */
const rehearsals = new WeakMap<Desk, { occasion: string; at: number; thread: Thread }>()

const occasionOf = (desk: Desk, line: string) => `${desk.revision} ${desk.open?.id} ${line}`

function rehearsed(desk: Desk, line: string): Meaning | undefined {
  const rehearsal = rehearsals.get(desk)
  return rehearsal?.occasion === occasionOf(desk, line) && Date.now() - rehearsal.at < REHEARSAL_HOLDS_MS
    ? rehearsal
    : undefined
}

function preview(desk: Desk, meaning: Meaning, line?: string): Preview {
  if ('error' in meaning) return refusedPreview(meaning.error)
  if ('aside' in meaning) return { text: meaning.aside.label, details: [] }
  if ('console' in meaning) {
    const { verb } = meaning.console
    const step = (verb === 'undo' || verb === 'redo') && desk.campaign.history[verb].at(-1)
    return { text: step ? `${meaning.verb.title}: ${step.title}` : meaning.verb.title, details: [meaning.verb.summary] }
  }
  const thread = 'thread' in meaning ? meaning.thread : desk.thread(meaning.start, meaning.dice)
  const turn = converse(desk.table(true), thread.base, thread.conversation)
  if (line && turn.outcome.kind === 'result')
    rehearsals.set(desk, { occasion: occasionOf(desk, line), at: Date.now(), thread: { ...thread, turn } })
  return previewOf(turn.outcome)
}

export async function sendLine(desk: Desk, line: string, question: string | null): Promise<Reply> {
  if (question !== (desk.open?.id ?? null))
    return fail('That was meant for another question. Look again, and answer the one now shown.')
  return desk.open || line.trim() ? carryOut(desk, rehearsed(desk, line) ?? meaningOfLine(desk, line)) : { ok: true }
}

export const sendCommand = (desk: Desk, command: Command): Promise<Reply> => carryOut(desk, meaningOfCommand(command))

export function assist(desk: Desk, line: string): Assistance {
  if (!line.trim()) return { completions: [], preview: null }
  const meaning = meaningOfLine(desk, line)
  const completions = (meaning.completions ?? []).filter(
    (completion) => completion.line.trim().toLowerCase() !== line.trim().toLowerCase(),
  )
  // Half a word is not a mistake yet.
  const unfinished = 'error' in meaning && completions.length > 0
  return { completions, preview: unfinished ? null : preview(desk, meaning, line) }
}

export function formFor(desk: Desk, command: Command): FormView | null {
  const verb = verbsOf(desk).find(({ name }) => name === command.verb)
  return verb ? { ...formOf(desk.world, verb, command), preview: preview(desk, meaningOfCommand(command)) } : null
}
