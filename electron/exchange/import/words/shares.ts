export const shareOf = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1)

export const mostly = <T>(items: readonly T[], test: (item: T) => unknown): boolean => shareOf(items, test) > 0.5

/** The items that have each key, in the order met. */
export function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** A list's shape shows in its first records. */
export const sampleOf = <T>(items: readonly T[]): T[] => items.slice(0, 200)
