import type { ImportPreview } from '../../shared/ipc/import'
import { IMPORT_TOO_LARGE, LIMITS } from '../../shared/limits'
import type { Result } from '../../shared/result'
import { call } from '../app/bridge'
import { closeOverlay, overlay, refusal } from '../app/state'
import { ImportDialog } from './ImportDialog'
import { PasteDialog } from './PasteDialog'

let opened = 0

function show(result: Result<ImportPreview | null>): void {
  refusal.set(result.ok ? null : result)
  if (!result.ok) closeOverlay()
  else if (result.value) overlay.set(<ImportDialog key={++opened} first={result.value} />)
}

export const importChosenFiles = async (): Promise<void> => show(await call('import:choose', null))

export async function importFiles(files: File[]): Promise<void> {
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.importBytes)
    return show({ ok: false, error: IMPORT_TOO_LARGE })
  const read = await Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  )
  show(await call('import:files', read))
}

export const importPastedText = (): void => overlay.set(<PasteDialog onRead={show} />)
