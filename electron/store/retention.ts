const DAY = 86_400_000
const ALWAYS_KEPT = 12

/** Up to each age, one backup is kept from every stretch of this length. */
const THINNING: [age: number, stretch: number][] = [
  [DAY, DAY / 24],
  [14 * DAY, DAY],
  [90 * DAY, 7 * DAY],
  [Infinity, 30 * DAY],
]

/** Which backups, by their times in milliseconds, are no longer worth keeping. */
export function expired(times: number[], now: number): number[] {
  const filled = new Set<string>()
  return times
    .toSorted((a, b) => b - a)
    .filter((time, rank) => {
      const [, stretch = DAY] = THINNING.find(([age]) => now - time < age) ?? []
      const slot = `${stretch} ${Math.floor(time / stretch)}`
      const surplus = rank >= ALWAYS_KEPT && filled.has(slot)
      filled.add(slot)
      return surplus
    })
}
