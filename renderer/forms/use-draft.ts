import { useState } from 'react'

/** Unsaved work, by what it started from, so that looking at something else loses none of it. */
const drafts = new Map<string, unknown>()

export function useDraft<T extends object>(saved: T) {
  const key = JSON.stringify(saved)
  const [draft, setDraft] = useState(() => (drafts.get(key) as T | undefined) ?? saved)

  function edit(changes: Partial<T>) {
    const next = { ...draft, ...changes }
    drafts.set(key, next)
    setDraft(next)
  }

  const forget = () => void drafts.delete(key)
  function discard() {
    forget()
    setDraft(saved)
  }

  return { draft, edit, status: { changed: JSON.stringify(draft) !== key, forget, discard } }
}

export type DraftStatus = ReturnType<typeof useDraft>['status']
