import { useSyncExternalStore } from 'react'

export interface Signal<T> {
  get(): T
  set(value: T): void
  subscribe(listener: () => void): () => void
}

/** A value that both components and plain functions can read and set. */
export function signal<T>(value: T): Signal<T> {
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    set(next) {
      value = next
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export const useSignal = <T>({ subscribe, get }: Signal<T>): T => useSyncExternalStore(subscribe, get)

/** `next`, made of `previous`'s objects wherever they are equal, so that only what changed is drawn again. */
export function sharing<T>(previous: unknown, next: T): T {
  if (typeof next !== 'object' || typeof previous !== 'object' || !next || !previous) return next
  const [before, after] = [previous as Record<string, unknown>, next as Record<string, unknown>]
  const keys = Object.keys(after)
  for (const key of keys) after[key] = sharing(before[key], after[key])
  const same =
    keys.length === Object.keys(before).length && keys.every((key) => key in before && after[key] === before[key])
  return same ? (previous as T) : next
}
