import { useSyncExternalStore } from 'react'

export interface Signal<T> {
  get(): T
  set(value: T): void
  /** Sets it for whenever something is next drawn, without causing that. */
  setQuietly(value: T): void
  subscribe(listener: () => void): () => void
}

/** A value that both components and plain functions can read and set. */
export function signal<T>(value: T): Signal<T> {
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    setQuietly: (next) => void (value = next),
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
