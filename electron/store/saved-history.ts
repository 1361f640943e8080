import { applyPatches } from 'immer'
import type { State } from '../rules/model/state'
import { historySchema, type Campaign, type UndoStep } from './campaign'

/** The latest steps, as far back as their patches still apply. */
function fitting(state: State, steps: UndoStep[], way: 'patches' | 'inverse'): UndoStep[] {
  const kept: UndoStep[] = []
  try {
    for (const step of steps.toReversed()) {
      state = applyPatches(state, step[way])
      kept.unshift(step)
    }
  } catch {
    // A hand edit has removed something that this step changes.
  }
  return kept
}

/** A file's undo steps, without those that no longer fit its state. They are never a reason not to open it. */
export function readHistory(saved: unknown, state: State): Campaign['history'] {
  const { undo = [], redo = [] } = historySchema.safeParse(saved).data ?? {}
  return { undo: fitting(state, undo, 'inverse'), redo: fitting(state, redo, 'patches') }
}
