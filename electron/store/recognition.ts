import { readFile } from 'node:fs/promises'
import { Backups } from './backups'
import { fingerprint, realPathOf } from './disk'
import { familyOf, identityForCopyOf, identitySchema, type Identity } from './identity'
import { readJson } from './json'

/** The file is older than this computer last had it. `newer` names a backup that is ahead of it. */
export interface Rollback {
  newer?: string
}

const identityAt = (path: string) => identitySchema.safeParse(readJson(path)).data

/** While the original is still in its place, a file with its id was copied and not moved. */
function ownIdentity(root: string, path: string, file: Identity): Identity {
  const original = new Backups(root, file.id).lastSeen()?.path
  const isCopy = original && identityAt(original)?.id === file.id && realPathOf(original) !== path
  return isCopy ? identityForCopyOf(file, fingerprint(path)) : file
}

/** Sets a file against what this computer remembers of its campaign. Gives the identity to carry on from. */
export async function recognise(
  root: string,
  path: string,
  file: Identity,
): Promise<Identity & { rollback?: Rollback }> {
  const { id, revision } = ownIdentity(root, path, file)
  const own = new Backups(root, id)
  const lastHere = Backups.lastSeenAt(root, path)
  const remembered = lastHere && familyOf(lastHere.id) === familyOf(id) ? [lastHere, own] : [own]
  for (const backups of remembered) {
    const latest = backups.lastSeen()?.revision ?? 0
    if (latest <= revision) continue
    const ahead = backups.list().find((backup) => (identityAt(backup.path)?.revision ?? 0) > revision)
    // Taken again, so that play on the older file cannot thin it away.
    const newer = ahead && (await own.take(await readFile(ahead.path), 'before-rollback'))
    return { id, revision: latest, rollback: { newer } }
  }
  return { id, revision }
}
