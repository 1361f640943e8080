import type { ImportPreview } from '../../shared/ipc/import'
import { IMPORT_TOO_LARGE, LIMITS } from '../../shared/limits'
import type { Result } from '../../shared/result'
import { call } from '../app/bridge'
import { refusal } from '../app/feedback'
import { closeDialog, openDialog } from '../app/state'

export function previewImport(result: Result<ImportPreview | null>): void {
  refusal.set(result.ok ? null : result)
  if (!result.ok) closeDialog()
  else if (result.value) openDialog({ kind: 'import', first: result.value })
}

export const importChosenFiles = async (): Promise<void> => previewImport(await call('import:choose', null))

export async function importFiles(files: File[]): Promise<void> {
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.importBytes)
    return previewImport({ ok: false, error: IMPORT_TOO_LARGE })
  const read = await Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  )
  previewImport(await call('import:files', read))
}
