import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 6

/** Visits every item, but hands the thread back often enough that a command never waits on it. */
export async function paced<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let deadline = performance.now() + SLICE_MS
  for (const item of items) {
    visit(item)
    if (performance.now() < deadline) continue
    await setImmediate()
    deadline = performance.now() + SLICE_MS
  }
}
