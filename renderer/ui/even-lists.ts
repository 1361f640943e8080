/** The items in order, as so many lists of nearly one length, to stand side by side where there is room. */
export function evenLists<Item>(items: Item[], count: number): Item[][] {
  const length = Math.ceil(items.length / count)
  return Array.from({ length: count }, (_, list) => items.slice(list * length, (list + 1) * length))
}
