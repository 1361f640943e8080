import { applyPatches } from 'immer'
import { z } from 'zod'
import { entrySchema } from '../../shared/log'
import type { Change } from '../rules/engine/run'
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
  /** The places of the entries that the step added. */
  entries: z.array(z.int().min(0)),
  /** Older entries that it changed. */
  amendments: z.array(z.strictObject({ before: entrySchema, after: entrySchema })).optional(),
})

export const historySchema = z.strictObject({ undo: z.array(stepSchema), redo: z.array(stepSchema) })

export type UndoStep = z.infer<typeof stepSchema>
export type Amendment = NonNullable<UndoStep['amendments']>[number]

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

/** One command: one undo step, with its entries and any older ones that it amends. */
export function withChange(campaign: Campaign, change: Change, amendments: Amendment[] = []): Campaign {
  const { state, patches, inverse } = change
  const entries = change.entries.map((entry, index) => entrySchema.parse({ n: campaign.log.length + index, ...entry }))
  const log = [...amendments.map(({ after }) => after), ...entries].reduce(
    (all, entry) => all.with(entry),
    campaign.log,
  )
  const title = (entries.at(-1)?.title ?? `Edit of “${amendments[0]?.before.title}”`).slice(0, 80)
  const step = {
    title,
    patches,
    inverse,
    entries: entries.map(({ n }) => n),
    ...(amendments.length > 0 && { amendments }),
  }
  return { ...campaign, state, log, history: { undo: [...campaign.history.undo, step].slice(-UNDO_STEPS), redo: [] } }
}

/** The campaign as if the last command had never been given, for a second thought to take its place. */
export function withoutLast(campaign: Campaign): Campaign {
  const { state, log, history } = campaign
  const { inverse = [], entries = [] } = history.undo.at(-1) ?? {}
  return {
    ...campaign,
    state: applyPatches(state, inverse),
    log: log.truncated(log.length - entries.length),
    history: { undo: history.undo.slice(0, -1), redo: [] },
  }
}

/** Takes one step back or forward, or gives `undefined` if there is none. Redo never rolls again. */
export function stepped(campaign: Campaign, way: 'undo' | 'redo'): Campaign | undefined {
  const { undo, redo } = campaign.history
  const step = campaign.history[way].at(-1)
  if (!step) return undefined
  const back = way === 'undo'
  const own = step.entries
    .flatMap((n) => campaign.log.at(n) ?? [])
    .map((entry) => ({ ...entry, undone: back || undefined }))
  const amended = (step.amendments ?? []).map(({ before, after }) => (back ? before : after))
  return {
    ...campaign,
    state: applyPatches(campaign.state, back ? step.inverse : step.patches),
    log: [...own, ...amended]
      .filter(({ n }) => n < campaign.log.length)
      .reduce((log, entry) => log.with(entry), campaign.log),
    history: back
      ? { undo: undo.slice(0, -1), redo: [...redo, step] }
      : { undo: [...undo, step], redo: redo.slice(0, -1) },
  }
}
