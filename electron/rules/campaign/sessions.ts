import type { Play } from '../engine/play'
import type { Session, State } from '../model/state'

export const sessionName = ({ number, title }: Pick<Session, 'number' | 'title'>): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`

export function openSession(play: Play, title = ''): Session {
  const session = { number: play.state.sessions.length + 1, title, date: play.date, open: true }
  play.state.sessions.push(session)
  return session
}

export const runningSession = (state: State): Session | undefined => state.sessions.findLast(({ open }) => open)

/** Opens a session for play, and says which one the entry belongs to. Preparation belongs to the next. */
export function sessionFor(play: Play): number {
  const { kind } = play.heading
  const { sessions } = play.state
  if (kind === 'session' || runningSession(play.state)) return sessions.length
  return kind === 'party' || kind === 'setup' || kind === 'override' ? sessions.length + 1 : openSession(play).number
}
