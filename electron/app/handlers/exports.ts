import { app, clipboard } from 'electron'
import { EXPORT_FORMATS, type ExportFormat } from '../../../shared/formats'
import type { Handlers } from '../../../shared/ipc/channel'
import { exportChannels, type ExportRequest } from '../../../shared/ipc/exports'
import { fail, ok, type Result } from '../../../shared/result'
import { listOf, plural } from '../../../shared/text'
import { lastPlayed, readerOf } from '../../chronicle/edition'
import { placesBySession, sessionOf } from '../../chronicle/sessions'
import type { Chronicle } from '../../exchange/export/chronicle'
import { asMessages } from '../../exchange/export/discord'
import { exportName } from '../../exchange/export/file-names'
import { paperFor, separatorFor } from '../../exchange/export/locale'
import { writeNotes } from '../../exchange/export/note-folder'
import { spellbookOwners } from '../../exchange/export/spellbook'
import { sessionName } from '../../rules/campaign/sessions'
import type { Campaign } from '../../store/campaign'
import { wordDiskError } from '../../store/disk-errors'
import { askWhichFolder, saveAs } from '../dialogs'
import { documentFor, type Document } from '../export-documents'
import { withProgress } from '../progress'
import { serveDocument } from '../windows/pages'
import { printToPdf } from '../windows/print'
import type { HandlerContext } from './context'

const PREVIEW_ENTRIES = 300

const formatOf = ({ format }: ExportRequest): ExportFormat =>
  EXPORT_FORMATS.find(({ id }) => id === format) ?? EXPORT_FORMATS[0]

const isCopied = (request: ExportRequest) => formatOf(request).extension === ''

const localHabits = () => ({ paper: paperFor(app.getSystemLocale()), separator: separatorFor(app.getSystemLocale()) })

async function copy(document: Document, { format, part }: ExportRequest): Promise<Result<string>> {
  const whole = (await document.write()).pieces.join('')
  const messages = asMessages(whole)
  await clipboard.writeText((part === undefined ? undefined : messages[part]) ?? whole)
  if (messages.length === 1) return ok(format === 'recap' ? 'The recap is copied for Discord' : 'Copied for Discord')
  return ok(
    part === undefined
      ? `Copied whole. It is ${messages.length} Discord messages long: “export” copies them one at a time`
      : `Message ${part + 1} of ${messages.length} copied`,
  )
}

function saveFile(context: HandlerContext, document: Document, request: ExportRequest): Promise<Result<string | null>> {
  const { format, edition, paper = localHabits().paper } = request
  const kind = formatOf(request)
  return withProgress(context, (stage) =>
    saveAs(context, exportName(document.title, format, edition), kind, async () => {
      const report = stage('Exporting')
      report(0)
      const { pieces } = await document.write({ onProgress: report })
      if (kind.extension !== 'pdf') return pieces
      // Chromium says nothing until the last page is done.
      stage('Laying out the pages')()
      return [await printToPdf(pieces.join(''), paper, format === 'party' || format === 'handout')]
    }),
  )
}

async function saveNotes(context: HandlerContext, campaign: Campaign, chronicle: Chronicle) {
  const folder = await askWhichFolder(context)
  if (!folder) return ok(null)
  try {
    const { written, kept } = await withProgress(context, (stage) =>
      writeNotes(campaign, chronicle, folder, stage('Exporting')),
    )
    const saved = `${plural(written.length, 'note')} saved to ${folder}`
    const edited = kept.length > 3 ? plural(kept.length, 'note') : listOf(kept)
    return ok(kept.length > 0 ? `${saved}. Edited since, and so left alone: ${edited}` : saved)
  } catch (error) {
    return fail(`Not every note was exported: ${wordDiskError(error)}.`)
  }
}

export function exportHandlers(context: HandlerContext): Handlers<typeof exportChannels> {
  const current = () => context.workspace.requireCurrent()
  const find = (request: ExportRequest) =>
    documentFor(current(), { ...request, separator: request.separator ?? localHabits().separator })
  return {
    async 'export:choices'(edition) {
      const { world, campaign } = current()
      const sessions = (await placesBySession(campaign.log)).map(([number]) => sessionOf(world.state, number))
      return {
        sessions: sessions.map((session) => ({ id: String(session.number), label: sessionName(session) })),
        lastPlayed: (await lastPlayed(world, readerOf(world, edition), campaign.log)) ?? 1,
        casters: spellbookOwners(world).map(({ id, name }) => ({ id, label: name })),
        ...localHabits(),
      }
    },

    async 'export:preview'(request) {
      const found = await find(request)
      if (!found.ok) return found
      const { pieces, total, cut } = await found.value.write({ most: isCopied(request) ? Infinity : PREVIEW_ENTRIES })
      const whole = pieces.join('')
      const messages = isCopied(request) ? asMessages(whole) : []
      const page = found.value.isPage ? serveDocument('preview', whole) : null
      const text = page ? '' : (messages[request.part ?? 0] ?? whole)
      return ok({ text, page, entries: cut ? 0 : total, cut, parts: messages.length })
    },

    async 'export:save'(request) {
      const { campaign } = current()
      const found = await find(request)
      if (!found.ok) return found
      const { chronicle } = found.value
      if (request.format === 'obsidian' && chronicle) return saveNotes(context, campaign, chronicle)
      return isCopied(request) ? copy(found.value, request) : saveFile(context, found.value, request)
    },
  }
}
