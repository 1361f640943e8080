import { clipboard } from 'electron'
import { EXPORT_FORMATS } from '../../../shared/formats'
import type { Handlers } from '../../../shared/ipc/channel'
import { exportChannels, type ExportRequest } from '../../../shared/ipc/exports'
import { fail, ok, type Result } from '../../../shared/result'
import { plural } from '../../../shared/text'
import { currentSession, placesBySession } from '../../chronicle/sessions'
import { titleOf, writeChronicle, type Pacing, type Selection } from '../../exchange/export/chronicle'
import { csv } from '../../exchange/export/csv'
import { asMessages, discord } from '../../exchange/export/discord'
import { foundry } from '../../exchange/export/foundry'
import { html } from '../../exchange/export/html'
import { json } from '../../exchange/export/json'
import { markdown } from '../../exchange/export/markdown'
import { partySheet } from '../../exchange/export/party-sheet'
import { campaignName } from '../../store/campaign-file'
import { tableView } from '../../views/cards'
import { saveAs } from '../dialogs'
import { OpenCampaign } from '../open-campaign'
import { playersBoard } from '../play/board'
import { serveDocument } from '../windows/pages'
import { printToPdf } from '../windows/print'
import type { HandlerContext } from './context'

const WRITERS = { markdown, html, pdf: html, csv, json, foundry, discord }
const PREVIEW_ENTRIES = 150
const MOST_ENTRIES: Partial<Record<ExportRequest['format'], number>> = { pdf: 20_000, discord: 5_000 }

function partyHtml(current: OpenCampaign, { edition }: ExportRequest): string {
  const { cards, clock } = tableView(current.world)
  const shown = (edition === 'gm' ? cards : playersBoard(current).cards).filter(({ npc }) => !npc)
  return partySheet(campaignName(current.file.path), clock, shown)
}

async function select(current: OpenCampaign, { sessions, edition, format }: ExportRequest): Promise<Result<Selection>> {
  const latest = currentSession(current.campaign.state)
  const [first = latest, last = latest] = sessions?.toSorted((a, b) => a - b) ?? []
  const groups = await placesBySession(current.campaign.log, first, last)
  const entries = groups.reduce((sum, [, places]) => sum + places.length, 0)
  const most = MOST_ENTRIES[format] ?? Infinity
  if (entries === 0) return fail('There is nothing in the log to export yet.')
  if (entries > most)
    return fail(
      `That is ${plural(entries, 'entry', 'entries')}, and this format takes ${most.toLocaleString('en-US')}. Choose fewer sessions.`,
    )
  return ok({
    name: campaignName(current.file.path),
    first: groups[0]?.[0] ?? first,
    last: groups.at(-1)?.[0] ?? last,
    edition,
    games: current.rules.games,
  })
}

export function exportHandlers(context: HandlerContext): Handlers<typeof exportChannels> {
  const { workspace } = context
  return {
    async 'export:preview'(request) {
      const current = workspace.requireCurrent()
      const { format } = request
      if (format === 'party')
        return ok({
          text: '',
          page: serveDocument('preview', partyHtml(current, request)),
          entries: 0,
          cut: false,
          parts: 0,
        })
      const selection = await select(current, request)
      if (!selection.ok) return selection
      const most = format === 'discord' ? Infinity : PREVIEW_ENTRIES
      const { pieces, total } = await writeChronicle(current.campaign, selection.value, WRITERS[format], { most })
      const whole = pieces.join('')
      const messages = format === 'discord' ? asMessages(whole) : []
      const page = WRITERS[format] === html ? serveDocument('preview', whole) : null
      return ok({
        text: page ? '' : (messages[request.part ?? 0] ?? whole),
        page,
        entries: total,
        cut: total > most,
        parts: messages.length,
      })
    },

    async 'export:save'(request) {
      const current = workspace.requireCurrent()
      const { campaign } = current
      const { format, part } = request
      const suffix = request.edition === 'players' ? ' (for players)' : ''
      const kind = EXPORT_FORMATS.find(({ id }) => id === format) ?? EXPORT_FORMATS[0]
      if (format === 'party')
        return saveAs(context, `${campaignName(current.file.path)}, the party${suffix}`, kind, async () => [
          await printToPdf(partyHtml(current, request), true),
        ])
      const selection = await select(current, request)
      if (!selection.ok) return selection
      const write = async (pacing?: Pacing) =>
        (await writeChronicle(campaign, selection.value, WRITERS[format], pacing)).pieces

      if (format === 'discord') {
        const whole = (await write()).join('')
        const messages = asMessages(whole)
        await clipboard.writeText((part === undefined ? undefined : messages[part]) ?? whole)
        if (messages.length === 1) return ok('Copied for Discord')
        return ok(
          part === undefined
            ? `Copied whole. It is ${messages.length} Discord messages long: “export” copies them one at a time`
            : `Message ${part + 1} of ${messages.length} copied`,
        )
      }

      const report = (label: string, fraction: number) => context.tell('progress', { label, fraction })
      try {
        return await saveAs(context, titleOf(campaign, selection.value) + suffix, kind, async () => {
          const share = format === 'pdf' ? 0.3 : 1
          let reported = 0
          report('Exporting', 0)
          const pieces = await write({
            onProgress(done, total) {
              if (done / total - reported >= 0.05) report('Exporting', (reported = done / total) * share)
            },
          })
          if (format !== 'pdf') return pieces
          report('Laying out the pages', share)
          return [await printToPdf(pieces.join(''))]
        })
      } finally {
        context.tell('progress', null)
      }
    },
  }
}
