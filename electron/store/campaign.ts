import { applyPatches } from 'immer'
import { z } from 'zod'
import { entrySchema, type Entry } from '../../shared/log'
import type { Change } from '../rules/engine/engine'
import { NO_CONVERSATION, type Conversation } from '../rules/engine/threads'
import type { State } from '../rules/model/state'
import { Log } from './log'

export const UNDO_STEPS = 200

const patchSchema = z.strictObject({
  op: z.enum(['add', 'replace', 'remove']),
  path: z.array(z.union([z.string(), z.int()])),
  value: z.unknown().optional(),
})

const stepSchema = z.strictObject({
  title: z.string(),
  patches: z.array(patchSchema),
  inverse: z.array(patchSchema),
  /** The entry that the step added. */
  entry: z.int().min(0).optional(),
  /** An older entry that it changed. */
  edit: z.strictObject({ before: entrySchema, after: entrySchema }).optional(),
})

export const historySchema = z.strictObject({ undo: z.array(stepSchema), redo: z.array(stepSchema) })

export type Step = z.infer<typeof stepSchema>

/** Everything in a campaign file. It never changes: each function here gives the next one. */
export interface Campaign {
  state: State
  conversation: Conversation
  history: z.infer<typeof historySchema>
  log: Log
}

export const newCampaign = (state: State): Campaign => ({
  state,
  conversation: NO_CONVERSATION,
  history: { undo: [], redo: [] },
  log: Log.of([]),
})

const pushed = ({ history }: Campaign, step: Step) => ({ undo: [...history.undo, step].slice(-UNDO_STEPS), redo: [] })

const brief = (title: string) => title.slice(0, 80)

/** One command: one entry and one undo step. A correction also changes the entry that it corrects. */
export function withChange(
  campaign: Campaign,
  { state, entry, patches, inverse }: Change,
  edit?: Step['edit'],
): Campaign {
  const n = campaign.log.length
  const log = (edit ? campaign.log.with(edit.after) : campaign.log).with(entrySchema.parse({ n, ...entry }))
  return {
    ...campaign,
    state,
    log,
    history: pushed(campaign, { title: brief(entry.title), patches, inverse, entry: n, ...(edit && { edit }) }),
  }
}

/** The last command, carried out again with a second thought. It keeps its place in the log. */
export function withLastReplaced(campaign: Campaign, { state, entry, patches, inverse }: Change): Campaign {
  const n = campaign.log.length - 1
  const undo = [...campaign.history.undo.slice(0, -1), { title: brief(entry.title), patches, inverse, entry: n }]
  return { ...campaign, state, log: campaign.log.with(entrySchema.parse({ n, ...entry })), history: { undo, redo: [] } }
}

export function withEdit(campaign: Campaign, title: string, before: Entry, after: Entry): Campaign {
  const step = { title: brief(title), patches: [], inverse: [], edit: { before, after: entrySchema.parse(after) } }
  return { ...campaign, log: campaign.log.with(step.edit.after), history: pushed(campaign, step) }
}

/** Takes one step back or forward, or gives `undefined` if there is none. Redo never rolls again. */
export function stepped(campaign: Campaign, way: 'undo' | 'redo'): Campaign | undefined {
  const { undo, redo } = campaign.history
  const step = campaign.history[way].at(-1)
  if (!step) return undefined
  const back = way === 'undo'
  let { log } = campaign
  const entry = step.entry === undefined ? undefined : log.at(step.entry)
  if (entry) log = log.with({ ...entry, undone: back || undefined })
  if (step.edit && step.edit.before.n < log.length) log = log.with(back ? step.edit.before : step.edit.after)
  return {
    ...campaign,
    state: applyPatches(campaign.state, back ? step.inverse : step.patches),
    log,
    history: back
      ? { undo: undo.slice(0, -1), redo: [...redo, step] }
      : { undo: [...undo, step], redo: redo.slice(0, -1) },
  }
}
