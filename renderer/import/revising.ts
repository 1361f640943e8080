import { useEffect, useState } from 'react'
import type { Correction, ImportChoices, ImportPreview } from '../../shared/ipc/import'
import { useQuery } from '../app/queries'

/** What each part of the preview is given. `choices` are the GM's latest, which the preview may not show yet. */
export interface Revising {
  preview: ImportPreview
  choices: ImportChoices
  choose(changes: ImportChoices): void
  /** The same for a keystroke. The preview waits for a pause, since a long list is slow to plan. */
  type(changes: ImportChoices): void
}

const PAUSE = 300

export function useRevising(first: ImportPreview): Revising {
  const [latest, setLatest] = useState<ImportChoices>()
  const [asked, setAsked] = useState<ImportChoices>()
  useEffect(() => {
    const timer = setTimeout(() => setAsked(latest), PAUSE)
    return () => clearTimeout(timer)
  }, [latest])
  const revised = useQuery('import:revise', asked)
  const preview = (revised?.ok && revised.value) || first
  // The list in sight stays in sight, whatever a change does to the order of the lists.
  const { list, page, onlyMarked } = preview.shown
  const changed = (changes: ImportChoices) => ({ view: { list, page, onlyMarked }, ...latest, ...changes })
  return {
    preview,
    choices: latest ?? {},
    choose(changes) {
      setLatest(changed(changes))
      setAsked(changed(changes))
    },
    type: (changes) => setLatest(changed(changes)),
  }
}

/** What is being typed into a record, which the preview may not show yet. */
export function typedInto(key: string, corrections: Correction[]): Record<string, string> | undefined {
  const last = corrections.at(-1)
  return last?.kind === 'retype' && last.key === key ? last.words : undefined
}

/** All the typing in one record is one step to undo. */
export function withCorrection(corrections: Correction[], next: Correction): Correction[] {
  const typed = typedInto(next.key, corrections)
  return typed && next.kind === 'retype'
    ? corrections.with(-1, { ...next, words: { ...typed, ...next.words } })
    : [...corrections, next]
}
