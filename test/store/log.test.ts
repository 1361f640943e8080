import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Log } from '../../electron/store/log'
import { entriesOf, noteEntry } from '../support/files'

const notes = (length) => Array.from({ length }, (_, n) => noteEntry(n))

test('any run of appends, edits and cuts gives what a plain list would', () => {
  const place = fc.option(fc.constantFrom(0, 1, 249, 250, 251, 499, 500))
  const steps = fc.array(fc.tuple(place, fc.option(fc.string({ unit: 'binary' }))), { maxLength: 6 })
  fc.assert(
    fc.property(fc.constantFrom(0, 1, 298, 299, 300, 549), steps, (length, edits) => {
      const original = notes(length)
      const first = Log.of(original)
      let [log, entries] = [first, [...original]]
      for (const [at, title] of edits) {
        const n = Math.min(at ?? Infinity, entries.length)
        if (title === null) [log, entries] = [log.truncated(n), entries.slice(0, n)]
        else log = log.with((entries[n] = noteEntry(n, `${title}\n,"`)))
      }
      expect(entriesOf({ log })).toEqual(entries)
      expect(entries.map(({ n }) => log.sessionAt(n))).toEqual(entries.map(({ session }) => session))
      expect([...log.changedSince(first)]).toEqual(
        entries.filter((each) => each !== original[each.n]).map(({ n }) => n),
      )
      expect([log.at(-1), log.at(entries.length), first.length]).toEqual([undefined, undefined, length])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a block is packed once, and the latest entries stay plain', () => {
  const before = Log.of(notes(549))
  const after = before.with(noteEntry(549))
  expect([before.blocks.length, after.blocks.length, after.plain.length]).toEqual([1, 2, 50])
  expect(after.blocks[0]).toBe(before.blocks[0])
})
