import { dirname, extname, join } from 'node:path'
import { app, dialog } from 'electron'
import { fail, ok, type Result } from '../../shared/result'
import { replaceFile } from '../store/disk'
import { wordDiskError } from '../store/disk-errors'
import { EXTENSION } from '../store/campaign-file'
import type { HandlerContext } from './handlers/context'
import type { Workspace } from './workspace'

export interface FileKind {
  label: string
  extension: string
}

let openDialogs = 0

export const isSystemDialogOpen = (): boolean => openDialogs > 0

function whileOpen<T>(answer: Promise<T>): Promise<T> {
  openDialogs++
  return answer.finally(() => openDialogs--)
}

const homeFolder = ({ current, folder }: Workspace) =>
  current && !current.file.path.startsWith(folder) ? dirname(current.file.path) : app.getPath('documents')

export async function askWhereToSave(
  { workspace, window }: HandlerContext,
  name: string,
  { label, extension }: FileKind,
) {
  const safe = name
    .replace(/:/g, ' -')
    .replace(/[<>"/\\|?*\p{Cc}]/gu, '')
    .slice(0, 100)
  const { canceled, filePath } = await whileOpen(
    dialog.showSaveDialog(window, {
      defaultPath: join(homeFolder(workspace), `${safe}.${extension}`),
      filters: [{ name: label, extensions: [extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    }),
  )
  return canceled || !filePath ? undefined : filePath
}

export async function askWhatToOpen(
  { workspace, window }: HandlerContext,
  label: string,
  extensions: string[],
  several = false,
) {
  const { canceled, filePaths } = await whileOpen(
    dialog.showOpenDialog(window, {
      defaultPath: homeFolder(workspace),
      filters: [
        { name: label, extensions },
        { name: 'All files', extensions: ['*'] },
      ],
      properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
    }),
  )
  return canceled ? [] : filePaths
}

export async function askWhichFolder({ workspace, window }: HandlerContext): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: homeFolder(workspace),
    buttonLabel: 'Export here',
    properties: ['openDirectory', 'createDirectory'],
  })
  return canceled ? undefined : filePaths[0]
}

type Content = (Buffer | string)[]

/** Asks where, then makes the content and writes it. Says where it went, or `null` if the GM closed the dialog. */
export async function saveAs(
  context: HandlerContext,
  name: string,
  kind: FileKind,
  content: () => Content | Promise<Content>,
): Promise<Result<string | null>> {
  const path = await askWhereToSave(context, name, kind)
  if (!path) return ok(null)
  if (extname(path).toLowerCase() === `.${EXTENSION}`)
    return fail('An export cannot be saved as a campaign file. Choose another name.')
  try {
    await replaceFile(path, await content())
    return ok(`Saved to ${path}`)
  } catch (error) {
    return fail(`Not exported: ${wordDiskError(error)}.`)
  }
}
