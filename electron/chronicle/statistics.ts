import type { CasterStatistics, Statistics } from '../../shared/ipc/log'
import type { Entry } from '../../shared/log'
import { counts } from './sessions'

const MOST_SIDES_CHARTED = 20

/** Adds up entries one at a time, oldest first, so that a long log never has to be in memory at once. */
export class Tally {
  private readonly casters = new Map<string, CasterStatistics>()
  private readonly mishaps = new Map<string, number>()
  private readonly dice = new Map<number, number[]>()

  /** One caster's figures are kept under their id, and go by their latest name. */
  private caster(id: string, name: string): CasterStatistics {
    const tones = { great: 0, good: 0, bad: 0, dire: 0 }
    const caster = this.casters.get(id) ?? { name, casts: 0, tones, mishaps: 0, succeeded: 0, expected: 0 }
    this.casters.set(id, caster)
    return caster
  }

  private addCast({ kind, who = '', whoId, outcome, chance = 0, forced }: Entry): void {
    if (kind !== 'cast' || !whoId || !outcome) return
    const caster = this.caster(whoId, who)
    caster.casts++
    caster.tones[outcome.tone]++
    caster.expected += chance
    if (!forced && (outcome.tone === 'good' || outcome.tone === 'great')) caster.succeeded++
  }

  add(entry: Entry): void {
    if (!counts(entry)) return
    this.addCast(entry)
    for (const event of entry.events) {
      const known = this.casters.get(event.whoId ?? '')
      if (known && event.who) known.name = event.who
      // A table that the GM only read out befell no one.
      if (event.type === 'mishap' && event.who) {
        this.mishaps.set(event.name, (this.mishaps.get(event.name) ?? 0) + 1)
        if (event.who && event.whoId) this.caster(event.whoId, event.who).mishaps++
      } else if (event.type === 'roll' && event.sides <= MOST_SIDES_CHARTED && event.faces.length > 0) {
        const faces = this.dice.get(event.sides) ?? Array.from({ length: event.sides }, () => 0)
        for (const face of event.faces) faces[face - 1] = (faces[face - 1] ?? 0) + 1
        this.dice.set(event.sides, faces)
      }
    }
  }

  get statistics(): Statistics {
    return {
      casters: [...this.casters.values()].toSorted((a, b) => b.casts - a.casts),
      mishaps: [...this.mishaps].map(([name, count]) => ({ name, count })).toSorted((a, b) => b.count - a.count),
      dice: [...this.dice].map(([sides, faces]) => ({ sides, counts: faces })).toSorted((a, b) => a.sides - b.sides),
    }
  }
}
