import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 12

/** It is shared, so that many short walks in a row pause as one long one does. */
let deadline = 0

let urgent: Promise<unknown> = Promise.resolve()

/** Long work stands aside until this is done. A save takes a dozen turns of the thread, and would wait a slice for each. */
export function withRightOfWay<T>(work: Promise<T>): Promise<T> {
  urgent = work.catch(() => {})
  return work
}

/** Is told the share of some long work that is done, from 0 to 1. */
export type Progress = (fraction: number) => void

/**
 * Visits every item, but hands the thread back often enough that a command never waits on it. `onPause` is then told
 * how many have been visited.
 */
export async function paced<T>(
  items: Iterable<T>,
  visit: (item: T) => void,
  onPause?: (visited: number) => void,
): Promise<void> {
  let visited = 0
  for (const item of items) {
    visit(item)
    visited++
    if (performance.now() < deadline) continue
    onPause?.(visited)
    await setImmediate()
    await urgent
    deadline = performance.now() + SLICE_MS
  }
}
