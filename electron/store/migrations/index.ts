import { fromFormat1 } from './format-1'

/** A campaign file's JSON, not yet validated. */
export type RawFile = Record<string, unknown>

/** Gives the next format's file. `id` is for a campaign that has none yet. It may throw if the file is damaged. */
type Migration = (file: RawFile, id: string) => RawFile

/** In order: the first reads format 1. */
const MIGRATIONS: Migration[] = [fromFormat1]

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function migrate(file: RawFile, version: number, id: string): RawFile {
  let upgraded = file
  for (const migration of MIGRATIONS.slice(version - 1)) upgraded = migration(upgraded, id)
  // Undo steps point at the old format's fields.
  return { ...upgraded, version: FORMAT_VERSION, history: { undo: [], redo: [] } }
}
