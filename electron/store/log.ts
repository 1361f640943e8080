import type { Entry } from '../../shared/log'
import { Block, BLOCK_ENTRIES } from './block'

/** Enough that the board, and a few undos, unpack nothing. */
const FEWEST_PLAIN = 50

/** The log: old entries in blocks, and the latest as they are. It never changes: each edit gives a new log. */
export class Log {
  private constructor(
    readonly blocks: readonly Block[],
    readonly plain: readonly Entry[],
  ) {}

  /** The entries follow on from the blocks. Those that are old enough are sealed into more. */
  static of(entries: readonly Entry[], blocks: readonly Block[] = []): Log {
    const sealed = [...blocks]
    let start = 0
    for (; entries.length - start >= BLOCK_ENTRIES + FEWEST_PLAIN; start += BLOCK_ENTRIES)
      sealed.push(Block.of(sealed.length * BLOCK_ENTRIES, entries.slice(start, start + BLOCK_ENTRIES)))
    return new Log(sealed, entries.slice(start))
  }

  private get firstPlain(): number {
    return this.blocks.length * BLOCK_ENTRIES
  }

  private blockAt(n: number): Block | undefined {
    return this.blocks[Math.floor(n / BLOCK_ENTRIES)]
  }

  get length(): number {
    return this.firstPlain + this.plain.length
  }

  at(n: number): Entry | undefined {
    return this.blockAt(n)?.at(n) ?? this.plain[n - this.firstPlain]
  }

  sessionAt(n: number): number {
    return this.blockAt(n)?.sessionAt(n) ?? this.at(n)?.session ?? NaN
  }

  *newestFirst(): Generator<Entry> {
    for (let n = this.length - 1; n >= 0; n--) yield this.at(n) as Entry
  }

  /** Adds the entry at the end, or puts it in place of the one with its number. */
  with(entry: Entry): Log {
    const block = this.blockAt(entry.n)
    if (block) return new Log(this.blocks.with(this.blocks.indexOf(block), block.with(entry)), this.plain)
    return Log.of(this.plain.toSpliced(entry.n - this.firstPlain, 1, entry), this.blocks)
  }

  /** Only the first entries, that many. */
  truncated(length: number): Log {
    const cut = this.blockAt(length)
    if (!cut) return new Log(this.blocks, this.plain.slice(0, length - this.firstPlain))
    return new Log(this.blocks.slice(0, this.blocks.indexOf(cut)), cut.entries().slice(0, length - cut.first))
  }

  /** The numbers of the entries that are new or changed since an earlier log. */
  *changedSince(earlier: Log): Generator<number> {
    for (let n = 0; n < this.length; n++) {
      const block = this.blockAt(n)
      if (block && block === earlier.blockAt(n)) continue
      if (n >= earlier.length || JSON.stringify(this.at(n)) !== JSON.stringify(earlier.at(n))) yield n
    }
  }
}
