import { useState } from 'react'
import { draftsOf } from '../app/drafts'
import { useBoard } from '../app/state'

/** Unsaved changes laid over `saved`, kept under `id` so that looking at something else loses none of them. */
export function useDraft<T extends object>(id: string, saved: T, nameOf: (draft: T) => string) {
  const drafts = draftsOf(useBoard())
  const [changes, setChanges] = useState<Partial<T>>(() => drafts.get(id)?.changes ?? {})
  const differs = (next: Partial<T>) => JSON.stringify({ ...saved, ...next }) !== JSON.stringify(saved)
  const forget = () => drafts.delete(id)

  function keep(next: Partial<T>) {
    setChanges(next)
    if (differs(next)) drafts.set(id, { name: nameOf({ ...saved, ...next }), changes: next })
    else forget()
  }

  return {
    draft: { ...saved, ...changes },
    edit: (more: Partial<T>) => keep({ ...changes, ...more }),
    status: { changed: differs(changes), forget, discard: () => keep({}) },
  }
}

export type DraftStatus = ReturnType<typeof useDraft>['status']
