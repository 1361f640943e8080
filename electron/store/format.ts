import { isUtf8 } from 'node:buffer'
import { freeze } from 'immer'
import { z } from 'zod'
import { entrySchema } from '../../shared/log'
import { fail, ok, type Result } from '../../shared/result'
import { conversationSchema, NO_CONVERSATION } from '../rules/engine/threads'
import type { Game } from '../rules/model/game'
import { fromSaved, toSaved } from '../rules/model/saved-state'
import { schemaProblem } from '../rules/model/validation'
import { Block, BLOCK_ENTRIES, withStrayBytesSetAside } from './block'
import type { Campaign } from './campaign'
import { identitySchema, newIdentity, type Identity } from './identity'
import { parseJson } from './json'
import { Log } from './log'
import { FORMAT_VERSION, migrate, type RawFile } from './migrations'
import { readHistory } from './saved-history'

/** What one file holds. */
export interface Snapshot extends Identity {
  campaign: Campaign
  /** The file is still in an earlier format. */
  migrated?: boolean
}

const fileSchema = identitySchema.extend({
  version: z.literal(FORMAT_VERSION),
  state: z.looseObject({}),
  blocks: z.array(z.unknown()),
  log: z.array(entrySchema),
})

export const firstSnapshot = (campaign: Campaign): Snapshot => ({ ...newIdentity(), campaign })

/** Frozen parts of a campaign are serialised once: a library of thousands of spells costs a cast nothing. */
const serialised = new WeakMap<object, Buffer>()

function bytesOf(part: object): Buffer {
  const bytes = serialised.get(part) ?? Buffer.from(JSON.stringify(part))
  serialised.set(part, bytes)
  return bytes
}

const NEXT_LINE = Buffer.from(',\n')

const linesOf = (parts: readonly object[]) => parts.flatMap((part) => [NEXT_LINE, bytesOf(part)]).slice(1)

/** The file's bytes, with a line for each undo step, block and entry. */
export function encode({ id, revision, campaign }: Snapshot, games: readonly Game[]): Buffer {
  const { conversation, history, log } = campaign
  const { spells, tables, ...play } = toSaved(games, campaign.state)
  const unclosed = (part: object) => JSON.stringify(part).slice(0, -1)
  const pieces = [
    [unclosed({ version: FORMAT_VERSION, id, revision, conversation })],
    [',\n"state":', unclosed(play), ',"spells":', bytesOf(spells), ',"tables":', bytesOf(tables), '}'],
    [',\n"history":{"undo":[\n', ...linesOf(history.undo), '\n],"redo":[\n', ...linesOf(history.redo), '\n]}'],
    [',\n"blocks":[\n', ...linesOf(log.blocks), '\n]'],
    [',\n"log":[\n', ...linesOf(log.plain), '\n]}\n'],
  ].flat()
  return Buffer.concat(pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)))
}

function validated(file: RawFile, games: readonly Game[]): Result<Snapshot> {
  const { data } = fileSchema.safeParse(file)
  if (!data) return fail(`${schemaProblem(fileSchema, file)}`)
  const loaded = fromSaved(games, data.state)
  if (!loaded.ok) return loaded
  const firstPlain = data.blocks.length * BLOCK_ENTRIES
  const misplaced = data.log.findIndex(({ n }, index) => n !== firstPlain + index)
  if (misplaced >= 0) return fail(`the log’s entry ${firstPlain + misplaced} is missing or out of order`)
  const state = freeze(loaded.value, true)
  const blocks = data.blocks.map((saved, index) => new Block(index * BLOCK_ENTRIES, saved))
  const campaign = {
    state,
    conversation: conversationSchema.safeParse(file.conversation).data ?? NO_CONVERSATION,
    history: readHistory(file.history, state),
    log: Log.of(data.log, blocks),
  }
  return ok({ id: data.id, revision: data.revision, campaign })
}

function parsed(bytes: Buffer, games: readonly Game[], id: string): Result<Snapshot> {
  const text = new TextDecoder().decode(bytes)
  const file = parseJson(text) as RawFile | null | undefined
  if (text.trim() === '') return fail('is empty')
  if (file === undefined && /^\s*\{\s*"v/.test(text)) return fail('is cut short or damaged: it is no longer whole JSON')
  const version = z.int().min(1).safeParse(file?.version).data
  if (version && version > FORMAT_VERSION)
    return fail(`was saved by a newer version of Spellwarden (format ${version}). Update Spellwarden to open it`)
  if (!version || !file?.state || !file.log) return fail('is not a Spellwarden campaign')
  if (!isUtf8(bytes))
    return fail('is no longer UTF-8, so its accents would be lost. Open it in a text editor, and save it as UTF-8')

  const migrated = version < FORMAT_VERSION
  let current: RawFile
  try {
    current = migrated ? migrate(file, version, id) : file
  } catch {
    return fail(`is damaged (it is not as format ${version} was saved)`)
  }
  const snapshot = validated(current, games)
  return snapshot.ok ? ok({ ...snapshot.value, migrated }) : fail(`is damaged (${snapshot.error})`)
}

/** Reads any format so far. `id` is for a file that has none. The failure completes the sentence "The file …". */
export function decode(bytes: Buffer, games: readonly Game[], id = 'none'): Result<Snapshot> {
  const snapshot = parsed(bytes, games, id)
  return snapshot.ok ? snapshot : parsed(withStrayBytesSetAside(bytes), games, id)
}
