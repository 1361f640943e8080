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
      if (next === value) return
      value = next
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

/** Counts a piece of work for as long as it lasts. */
export function countWhile<T>(count: Signal<number>, work: Promise<T>): Promise<T> {
  count.set(count.get() + 1)
  return work.finally(() => count.set(count.get() - 1))
}

export const useSignal = <T>({ subscribe, get }: Signal<T>): T => useSyncExternalStore(subscribe, get)
