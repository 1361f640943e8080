/** A new value whole, `[]` for one that is gone, or the parts of an object or a list that differ. */
export type Delta = [whole?: unknown] | { [key: string]: Delta }

type Parts = Record<string, unknown>

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null

const lengthOf = (value: Parts) => (Array.isArray(value) ? value.length : -1)

/** `undefined` when nothing differs. */
export function deltaOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined
  if (after === undefined) return []
  if (!hasParts(before) || !hasParts(after) || lengthOf(before) !== lengthOf(after)) return [after]
  let parts: Record<string, Delta> | undefined
  for (const key of Object.keys({ ...before, ...after })) {
    const delta = deltaOf(before[key], after[key])
    if (delta) (parts ??= {})[key] = delta
  }
  return parts
}

/** Whatever the delta does not touch stays the same object, so that only what changed is drawn again. */
export function withDelta<T>(before: T, delta: Delta): T {
  if (Array.isArray(delta)) return delta[0] as T
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Parts
  for (const [key, part] of Object.entries(delta)) {
    after[key] = withDelta(after[key], part)
    if (after[key] === undefined) delete after[key]
  }
  return after as T
}
