import { crc32 } from 'node:zlib'
import { z } from 'zod'
import { entrySchema } from '../../shared/log'
import { fail, ok, type Result } from '../../shared/result'
import type { Game } from '../rules/model/game'
import type { State } from '../rules/model/state'
import { schemaProblem, stateProblem } from '../rules/model/validation'
import { historySchema, type Campaign } from './campaign'
import { Log } from './log'

const FORMAT_VERSION = 1

const HEAD = Buffer.from(`{"version":${FORMAT_VERSION},"log":[`)
const CHECKSUM = ',"checksum":'

const fileSchema = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  checksum: z.number().optional(),
  state: z.looseObject({}),
  history: historySchema,
  log: z.array(entrySchema),
})

type FileData = z.infer<typeof fileSchema>

/** Frozen parts of a campaign are serialised once: a library of thousands of spells costs a cast nothing. */
const serialised = new WeakMap<object, Buffer>()

function bytesOf(part: object): Buffer {
  const bytes = serialised.get(part) ?? Buffer.from(JSON.stringify(part))
  serialised.set(part, bytes)
  return bytes
}

const COMMA = Buffer.from(',')
const joined = (parts: object[]) =>
  parts.flatMap((part, index) => (index > 0 ? [COMMA, bytesOf(part)] : [bytesOf(part)]))

/** The start of the file that the next command is unlikely to change. */
export const settledPart = ({ log }: Campaign): Buffer[] => [HEAD, ...log.chunks.slice(0, -1)]

/** The file's bytes, in pieces: an entry to a line, and all that changes with each command on the last. */
export function encode({ state, history, log }: Campaign): Buffer[] {
  const { spells, tables, ...play } = state
  const tail = [
    Buffer.from(`\n],"state":${JSON.stringify(play).slice(0, -1)},"spells":`),
    bytesOf(spells),
    Buffer.from(',"tables":'),
    bytesOf(tables),
    Buffer.from('},"history":{"undo":['),
    Buffer.concat(joined(history.undo)),
    Buffer.from('],"redo":['),
    Buffer.concat(joined(history.redo)),
    Buffer.from(']}'),
  ]
  // Given no bytes at all, zlib starts again from 0.
  const checksum = tail.reduce((sum, bytes) => (bytes.length > 0 ? crc32(bytes, sum) : sum), log.checksum)
  return [HEAD, ...log.chunks, ...tail, Buffer.from(`${CHECKSUM}${checksum}}\n`)]
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A file that still matches its checksum is, byte for byte, one that was checked as it was saved. */
function asSaved(bytes: Buffer): Campaign | undefined {
  const [logEnd, checked] = [bytes.lastIndexOf('\n]'), bytes.lastIndexOf(CHECKSUM)]
  if (logEnd < HEAD.length || checked < logEnd || !bytes.subarray(0, HEAD.length).equals(HEAD)) return undefined
  const data = parseJson(HEAD.toString() + bytes.toString('utf8', logEnd)) as FileData | undefined
  const log = Log.fromBytes(bytes.subarray(HEAD.length, logEnd))
  const intact =
    data?.version === FORMAT_VERSION && data.checksum === crc32(bytes.subarray(logEnd, checked), log.checksum)
  return intact ? { state: data.state as State, history: data.history, log } : undefined
}

/** The failure completes the sentence "The file …". */
export function decode(bytes: Buffer, games: readonly Game[]): Result<Campaign> {
  const saved = asSaved(bytes)
  if (saved) return ok(saved)
  const text = new TextDecoder().decode(bytes)
  const data = parseJson(text) as Partial<Record<keyof FileData, unknown>> | null | undefined
  if (text.trim() === '') return fail('is empty')
  if (data === undefined && /^\s*\{\s*"v/.test(text)) return fail('is cut short or damaged: it is no longer whole JSON')
  if (typeof data?.version === 'number' && data.version > FORMAT_VERSION)
    return fail(`was saved by a newer version of Spellwarden (format ${data.version}). Update Spellwarden to open it`)
  if (!data?.state || !data.log) return fail('is not a Spellwarden campaign')

  const problem = schemaProblem(fileSchema, data) ?? stateProblem(games, data.state as State)
  if (problem) return fail(`is damaged (${problem})`)
  const { state, history, log: entries } = data as FileData
  const misplaced = entries.findIndex(({ n }, place) => n !== place)
  if (misplaced >= 0) return fail(`is damaged (the log’s entry ${misplaced} is missing or out of order)`)
  return ok({ state: state as State, history, log: Log.of(entries) })
}
