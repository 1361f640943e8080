import type { ImportChoices, ImportPreview } from '../../shared/ipc/import'

/** What each part of the preview is given. `choices` are the GM's latest, which the preview may not show yet. */
export interface Revising {
  preview: ImportPreview
  choices: ImportChoices
  choose(changes: ImportChoices): void
}
