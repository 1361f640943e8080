import type { FormatId } from '../../shared/formats'
import type { ExportRequest } from '../../shared/ipc/exports'
import { fail, ok, type Result } from '../../shared/result'
import { plural } from '../../shared/text'
import { lastPlayed, readerOf } from '../chronicle/edition'
import { recapMessage, sessionRecap } from '../chronicle/recap'
import { editionName, outlineOf, writeChronicle, type Chronicle, type Pacing } from '../exchange/export/chronicle'
import { csv } from '../exchange/export/csv'
import { discord } from '../exchange/export/discord'
import { foundry } from '../exchange/export/foundry'
import { html } from '../exchange/export/html'
import { json } from '../exchange/export/json'
import { markdown } from '../exchange/export/markdown'
import { partySheet } from '../exchange/export/party-sheet'
import { recapPage } from '../exchange/export/recap-page'
import { spellbook, spellbookOwners } from '../exchange/export/spellbook'
import { lookUp } from '../rules/model/state'
import { campaignName } from '../store/campaign-file'
import { tableView } from '../views/cards'
import type { OpenCampaign } from './open-campaign'
import { playersBoard } from './play/board'

/** An export that has been found possible, and is yet to be written. */
export interface Document {
  title: string
  /** It is a page of HTML. */
  isPage: boolean
  /** Set for a stretch of the log. */
  chronicle?: Chronicle
  write(pacing?: Pacing): Promise<{ pieces: string[]; total: number; cut: boolean }>
}

const WRITERS = { markdown, obsidian: markdown, html, pdf: html, csv, json, foundry, discord }
const MOST_ENTRIES: Partial<Record<FormatId, number>> = { pdf: 20_000, discord: 5_000 }
const NOTHING = 'There is nothing in the log to export yet.'

const ready = (title: string, text: string, isPage = true): Result<Document> =>
  ok({ title, isPage, write: async () => ({ pieces: [text], total: 0, cut: false }) })

function partyDocument(current: OpenCampaign, name: string, { edition }: ExportRequest): Result<Document> {
  const { cards, clock } = edition === 'gm' ? tableView(current.world) : playersBoard(current)
  const party = cards.filter(({ npc }) => !npc)
  return ready(name, partySheet(name, clock, party))
}

function spellbookDocument({ world }: OpenCampaign, name: string, { who }: ExportRequest): Result<Document> {
  const named = lookUp(world.state.characters, who)
  const owners = spellbookOwners(world).filter(({ id, values }) => (who ? id === who : !values.dead))
  if (owners.length > 0) return ready(named?.name ?? name, spellbook(name, world, owners))
  if (!named) return fail('No one in the party knows a spell yet. To give some, use: teach')
  return fail(
    named.values.npc ? `${named.name} is an NPC, and spellbooks are for the party.` : `${named.name} knows no spells.`,
  )
}

async function rangeOf({ world, campaign }: OpenCampaign, { sessions, edition }: ExportRequest): Promise<number[]> {
  if (sessions) return sessions.toSorted((a, b) => a - b)
  const session = await lastPlayed(world, readerOf(world, edition), campaign.log)
  return session ? [session, session] : []
}

export async function documentFor(current: OpenCampaign, request: ExportRequest): Promise<Result<Document>> {
  const { campaign, world } = current
  const { format, edition, dice, links = format === 'obsidian', separator } = request
  const name = campaignName(current.file.path)
  if (format === 'party') return partyDocument(current, name, request)
  if (format === 'spellbook') return spellbookDocument(current, name, request)

  const [first, last] = await rangeOf(current, request)
  if (!first || !last) return fail(NOTHING)
  if (format === 'recap' || format === 'handout') {
    const recap = await sessionRecap(world, campaign.log, last, edition)
    if (!recap) return fail(NOTHING)
    const title = `${name}, ${recap.name}`
    return format === 'recap'
      ? ready(title, recapMessage(recap), false)
      : ready(title, recapPage(edition === 'gm' ? `${name} · ${editionName(edition)}` : name, recap))
  }

  const selection = { name, first, last, edition, games: world.games, dice, links, separator }
  const { chronicle, known } = await outlineOf(campaign, selection)
  const entries = known.reduce((sum, { places }) => sum + places.length, 0)
  const most = MOST_ENTRIES[format] ?? Infinity
  if (entries === 0) return fail(NOTHING)
  if (entries > most)
    return fail(
      `That is ${plural(entries, 'entry', 'entries')}, and this format takes ${most.toLocaleString('en-US')}. Choose fewer sessions.`,
    )
  return ok({
    title: chronicle.title,
    isPage: WRITERS[format] === html,
    chronicle,
    write: (pacing) => writeChronicle(campaign, chronicle, WRITERS[format], pacing),
  })
}
