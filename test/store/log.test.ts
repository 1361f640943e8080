import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Log } from '../../electron/store/log'

const entry = (n, title = `entry ${n}`) => ({
  n,
  session: 1 + (n % 7),
  at: n,
  date: '',
  kind: 'note',
  title,
  events: [],
})
const bytesOf = (log) => Buffer.concat(log.chunks)

test('any run of appends and edits gives the bytes and checksum of a log written in one go', () => {
  const edits = fc.array(
    fc.tuple(fc.option(fc.constantFrom(0, 1, 254, 255, 256, 511)), fc.string({ unit: 'binary' })),
    { maxLength: 8 },
  )
  fc.assert(
    fc.property(fc.constantFrom(0, 1, 254, 256, 511), edits, (length, steps) => {
      const entries = Array.from({ length }, (_, n) => entry(n))
      const first = Log.of(entries)
      let log = first
      for (const [place, title] of steps) {
        const n = Math.min(place ?? Infinity, entries.length)
        log = log.with((entries[n] = entry(n, `${title}\n,"`)))
      }
      const whole = Log.fromBytes(bytesOf(Log.of(entries)))
      expect(bytesOf(log).equals(bytesOf(whole))).toBe(true)
      expect([log.length, log.checksum]).toEqual([entries.length, whole.checksum])
      const changed = entries.filter(({ title }) => !title.startsWith('entry '))
      expect([...log.changedSince(first)].map((n) => log.at(n))).toEqual(changed)
      expect(changed.map(({ n }) => log.sessionAt(n))).toEqual(changed.map(({ session }) => session))
    }),
    { seed: 1, numRuns: 60 },
  )
})
