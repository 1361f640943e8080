import { useState } from 'react'

/** While the pointer is over a list, its items keep their places and new ones join the end. */
export function useSteadyOrder<Item extends { id: string }>(items: Item[]) {
  const [held, setHeld] = useState<string[]>([])
  const placeOf = ({ id }: Item) => (held.includes(id) ? held.indexOf(id) : held.length)
  return {
    items: items.toSorted((a, b) => placeOf(a) - placeOf(b)),
    listProps: { onPointerEnter: () => setHeld(items.map(({ id }) => id)), onPointerLeave: () => setHeld([]) },
  }
}
