import type { Entry } from '../../../shared/log'
import type { Play } from '../engine/play'
import { isSecret, sessionId } from '../model/secrecy'
import { lookUp } from '../model/state'

/** Marking an entry secret also hides what it started or named: its timers, or its session's title. */
export function markSecret(play: Play, entry: Entry, secret: boolean): void {
  const { state } = play
  const started = entry.events.flatMap((event) =>
    event.type === 'effect' && event.change === 'start' ? [event.id] : [],
  )
  const titled = state.sessions.map(sessionId).filter((id) => entry.about?.includes(id))
  for (const id of [...started, ...titled]) {
    const effect = lookUp(state.effects, id)
    if (secret === state.withdrawn.includes(id)) continue
    if (!effect) state.withdrawn = secret ? [...state.withdrawn, id] : state.withdrawn.filter((each) => each !== id)
    else if (secret) effect.shown = 'nothing'
    else if (!isSecret(state, [], effect.owner)) effect.shown = effect.kind === 'mishap' ? 'name' : 'all'
  }
}
