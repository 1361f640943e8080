import type { EntryKind } from '../../../shared/log'
import type { Play } from '../engine/play'
import { isSecret } from '../model/secrecy'
import type { Session, State } from '../model/state'

export const sessionName = ({ number, title }: Pick<Session, 'number' | 'title'>): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`

export function openSession(play: Play, title = ''): Session {
  const session = { number: play.state.sessions.length + 1, title, date: play.date, open: true }
  play.state.sessions.push(session)
  return session
}

export const runningSession = (state: State): Session | undefined => state.sessions.findLast(({ open }) => open)

/** Whether an entry of this kind is play, even outside a session. */
export const isPlayKind = (kind: EntryKind): boolean => ['cast', 'action', 'time', 'fight'].includes(kind)

/** What the players cannot see opens no session, or the sessions' numbers would tell of it. */
function isUnseen({ heading: { secret, about = [], whoId }, before, state }: Play): boolean {
  return secret === true || isSecret(before, about, whoId) || isSecret(state, about, whoId)
}

/** Opens a session for play, and says which one the entry belongs to. Preparation belongs to the next. */
export function sessionFor(play: Play): number {
  const { kind } = play.heading
  const { sessions } = play.state
  if (kind === 'session' || runningSession(play.state)) return sessions.length
  return isPlayKind(kind) && !isUnseen(play) ? openSession(play).number : sessions.length + 1
}
