import { crc32 } from 'node:zlib'
import type { Entry } from '../../shared/log'

const PAGE_ENTRIES = 256
const NEWLINE = 0x0a
const COMMA = 0x2c

/** A run of entries, one to a line, as they stand in the file. */
interface Page {
  bytes: Buffer
  /** Where each entry's line starts, just after its newline. */
  starts: number[]
  /** The checksum of the log up to this page's end. */
  checksum: number
}

/** `n` and `session` come first, so that they can be read without parsing the line. */
const lineOf = ({ n, session, ...rest }: Entry) =>
  Buffer.from(`${n > 0 ? ',' : ''}\n${JSON.stringify({ n, session, ...rest })}`)

function pageOf(bytes: Buffer, before: Page | undefined): Page {
  const starts: number[] = []
  let end = bytes.indexOf(NEWLINE)
  for (; end >= 0 && starts.length < PAGE_ENTRIES; end = bytes.indexOf(NEWLINE, end + 1)) starts.push(end + 1)
  const own = end < 0 ? bytes : bytes.subarray(0, end - 1)
  return { bytes: own, starts, checksum: crc32(own, before?.checksum ?? 0) }
}

function boundsOf({ bytes, starts }: Page, line: number): [start: number, end: number] {
  const next = starts[line + 1]
  return [starts[line] ?? 0, next === undefined ? bytes.length : next - ',\n'.length]
}

/**
 * The log, held as the bytes that it is saved as and parsed an entry at a time. So a save serialises only what is
 * new, and a long campaign opens without reading its past. It never changes: each edit gives a new log.
 */
export class Log {
  private constructor(private readonly pages: readonly Page[]) {}

  static fromBytes(bytes: Buffer): Log {
    const pages: Page[] = []
    for (let at = 0; at < bytes.length; at += pages.at(-1)?.bytes.length || bytes.length)
      pages.push(pageOf(bytes.subarray(at), pages.at(-1)))
    return new Log(pages)
  }

  static of(entries: Entry[]): Log {
    return Log.fromBytes(Buffer.concat(entries.map(lineOf)))
  }

  get length(): number {
    return Math.max(0, this.pages.length - 1) * PAGE_ENTRIES + (this.pages.at(-1)?.starts.length ?? 0)
  }

  get checksum(): number {
    return this.pages.at(-1)?.checksum ?? 0
  }

  get chunks(): Buffer[] {
    return this.pages.map(({ bytes }) => bytes)
  }

  private line(n: number): Buffer | undefined {
    const page = n < this.length ? this.pages[Math.floor(n / PAGE_ENTRIES)] : undefined
    return page?.bytes.subarray(...boundsOf(page, n % PAGE_ENTRIES))
  }

  at(n: number): Entry | undefined {
    const line = this.line(n)
    return line && (JSON.parse(line.toString()) as Entry)
  }

  sessionAt(n: number): number {
    const line = this.line(n)
    const start = (line?.indexOf(COMMA) ?? 0) + ',"session":'.length
    return parseInt(line?.toString('latin1', start, start + 12) ?? '', 10)
  }

  *newestFirst(): Generator<Entry> {
    for (let n = this.length - 1; n >= 0; n--) yield this.at(n) as Entry
  }

  /** Adds the entry at the end, or puts it in place of the one with its number. */
  with(entry: Entry): Log {
    const [index, line] = [Math.floor(entry.n / PAGE_ENTRIES), entry.n % PAGE_ENTRIES]
    const pages = this.pages.slice(0, index)
    const old = this.pages[index]
    const added = lineOf(entry)
    if (old && entry.n === this.length) {
      const starts = [...old.starts, old.bytes.length + ',\n'.length]
      return new Log([
        ...pages,
        { bytes: Buffer.concat([old.bytes, added]), starts, checksum: crc32(added, old.checksum) },
      ])
    }
    const [start, end] = old ? boundsOf(old, line) : [0, 0]
    const parts = old
      ? [old.bytes.subarray(0, Math.max(0, start - ',\n'.length)), added, old.bytes.subarray(end)]
      : [added]
    pages.push(pageOf(Buffer.concat(parts), pages.at(-1)))
    for (const later of this.pages.slice(index + 1))
      pages.push({ ...later, checksum: crc32(later.bytes, pages.at(-1)?.checksum) })
    return new Log(pages)
  }

  /** The numbers of the entries that are new or changed since an earlier log. */
  *changedSince(earlier: Log): Generator<number> {
    for (const [index, page] of this.pages.entries()) {
      if (page.bytes === earlier.pages[index]?.bytes) continue
      for (let n = index * PAGE_ENTRIES; n < index * PAGE_ENTRIES + page.starts.length; n++)
        if (!earlier.line(n)?.equals(this.line(n) as Buffer)) yield n
    }
  }
}
