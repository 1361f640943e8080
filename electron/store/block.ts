import { isUtf8 } from 'node:buffer'
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import { z } from 'zod'
import { entrySchema, type Entry } from '../../shared/log'
import { parseJson } from './json'

export const BLOCK_ENTRIES = 250

const MOST_UNPACKED = 4
const MOST_BYTES = 2 ** 28

/** Higher qualities take several times as long to save a twentieth. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }

const savedSchema = z.object({
  /** Where each session starts in the block, so that finding a session unpacks nothing. */
  sessions: z.array(z.tuple([z.int().min(0), z.int().min(1)])),
  /** An entry to a line, as Brotli, as base64. */
  entries: z.string(),
})

/** The blocks last unpacked, and their lines. */
const unpacked = new Map<Block, string[]>()

/** Stands in for an entry that cannot be read, so that nothing which reads the log has to allow for a gap. */
const unreadable = (n: number, session: number): Entry => ({
  n,
  session,
  at: 0,
  date: '',
  kind: 'override',
  beat: 'damaged',
  title: 'This entry is damaged in the campaign file, and cannot be read',
  events: [],
  secret: true,
  struck: true,
})

const SAVED_BLOCK = /^(\{"sessions":[\d,[\]]+)"entries":("[^]*?")(?=\},?\r?\n)/gm

/** Stray bytes in one block can stop the whole file from being JSON. This sets them aside in their block, as base64. */
export function withStrayBytesSetAside(file: Buffer): Buffer {
  // Latin-1 gives each byte a character of its own.
  const text = file.toString('latin1').replace(SAVED_BLOCK, (block, start: string, entries: string) => {
    const bytes = Buffer.from(entries, 'latin1')
    if (isUtf8(bytes) && parseJson(entries) !== undefined) return block
    return `${start}"entries":"","damaged":"${bytes.subarray(1, -1).toString('base64')}"`
  })
  return Buffer.from(text, 'latin1')
}

/** A run of old entries, compressed once. It is saved exactly as it was read, whatever it holds. */
export class Block {
  /** Known only once it has been read. */
  damaged = false
  private readonly content?: z.infer<typeof savedSchema>

  constructor(
    readonly first: number,
    private readonly saved: unknown,
  ) {
    this.content = savedSchema.safeParse(saved).data
  }

  static of(first: number, entries: Entry[]): Block {
    const starts = entries.filter(({ session }, index) => session !== entries[index - 1]?.session)
    const lines = entries.map((entry) => JSON.stringify(entry)).join('\n')
    return new Block(first, {
      sessions: starts.map(({ n, session }) => [n, session]),
      entries: brotliCompressSync(lines, PACKING).toString('base64'),
    })
  }

  toJSON(): unknown {
    return this.saved
  }

  private unpack(): string[] {
    try {
      const packed = Buffer.from(this.content?.entries ?? '', 'base64')
      return brotliDecompressSync(packed, { maxOutputLength: MOST_BYTES }).toString().split('\n')
    } catch {
      return []
    }
  }

  private get lines(): string[] {
    const lines = unpacked.get(this) ?? this.unpack()
    unpacked.set(this, lines)
    const [oldest] = unpacked.keys()
    if (oldest && unpacked.size > MOST_UNPACKED) unpacked.delete(oldest)
    return lines
  }

  sessionAt(n: number): number {
    return this.content?.sessions.findLast(([start]) => start <= n)?.[1] ?? 1
  }

  /** Only the entry asked for is parsed, because a page of search results takes a few from every block. */
  at(n: number): Entry {
    const entry = entrySchema.safeParse(parseJson(this.lines[n - this.first] ?? '')).data
    if (entry?.n === n) return entry
    this.damaged = true
    return unreadable(n, this.sessionAt(n))
  }

  entries(): Entry[] {
    return Array.from({ length: BLOCK_ENTRIES }, (_, index) => this.at(this.first + index))
  }

  /** A damaged block takes no edit: packing it again would lose what might yet be recovered. */
  with(entry: Entry): Block {
    const entries = this.entries().with(entry.n - this.first, entry)
    return this.damaged ? this : Block.of(this.first, entries)
  }
}
