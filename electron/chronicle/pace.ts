import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 6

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
  let deadline = performance.now() + SLICE_MS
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
