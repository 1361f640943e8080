import type { Correction, ImportChoices, ImportPreview } from '../../shared/ipc/import'

/** What each part of the preview is given. `choices` are the GM's latest, which the preview may not show yet. */
export interface Revising {
  preview: ImportPreview
  choices: ImportChoices
  choose(changes: ImportChoices): void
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
