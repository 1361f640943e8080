import type { ComponentType } from 'react'
import { signal, useSignal } from './signal'

/** So that a failure to load is met like any other failure to draw. */
const failing = (error: unknown) => () => {
  throw error
}

/** A component whose code is loaded when it is first drawn. React's `lazy` would hold it back for 300 ms. */
export function onFirstUse<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null)
  let loading: Promise<void> | undefined
  return function OnFirstUse(props: Props) {
    const Component = useSignal(loaded)
    loading ??= load().then(loaded.set, (error) => loaded.set(failing(error)))
    return Component && <Component {...props} />
  }
}
