import { setImmediate } from 'node:timers/promises'

/** A command takes a dozen turns of the thread to reach the disk, and may wait this long for each. */
const SLICE_MS = 2

/** It is shared, so that many short walks in a row pause as one long one does. */
let deadline = 0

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
    deadline = performance.now() + SLICE_MS
  }
}
