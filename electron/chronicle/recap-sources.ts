import type { RecapSources } from '../../shared/ipc/log'
import type { World } from '../rules/engine/play'
import type { Log } from '../store/log'
import { readerOf, readSession } from './edition'
import { clipped } from './prose'
import { scenesOf } from './scenes'
import { placesBySession } from './sessions'
import { linesOf } from './story'

const MOST_LINES = 400
const LONGEST_LINE = 200

/** The players' story of a session, a line to an entry. A fight is starred or dropped by the entry that starts it. */
export async function recapSources(world: World, log: Log, session: number): Promise<RecapSources> {
  const reader = readerOf(world, 'players')
  const [[, places = []] = []] = await placesBySession(log, session, session)
  const runs = scenesOf((await readSession(reader, log, places)).told).flatMap((scene) => scene.runs)
  const lines = runs.slice(0, MOST_LINES).flatMap((run) => {
    const [{ n, beat, title, billing }] = run
    const parts = linesOf(run, reader).flatMap((line) => [
      line.text || line.upshot,
      line.outcome?.label,
      ...line.mishaps.map(({ name }) => name),
    ])
    const text = beat === 'fightStart' ? title : parts.filter(Boolean).join(' · ')
    return text ? [{ n, text: clipped(text, LONGEST_LINE), billing }] : []
  })
  return { lines, more: Math.max(0, runs.length - MOST_LINES) }
}
