import { capitalised } from '../../../shared/text'
import { cardOf } from '../../views/cards'
import { timeLeft } from '../time/effects'
import { note, record, secretIf, type Play } from '../engine/play'
import { asPlayersKnow } from '../../views/players'
import { allEffects, characterOf, everyone, is } from '../model/sheet'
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

/** Where things stand: who is locked, raised or hurt, and what is still ticking. */
export function recordStanding(play: Play): void {
  const world = { state: play.before, games: play.games }
  const known = asPlayersKnow(world)
  for (const character of everyone(world).filter((each) => !is(each, 'away'))) {
    const { badges, meters, spells } = cardOf(known, character)
    const parts = [
      ...badges.map(({ text }) => text),
      ...meters
        .filter(({ value, max, rising }) => (rising ? value > rising.from : value < max))
        .map(({ label, value, max, rising }) => (rising ? `${label} ${value}` : `${label} ${value} of ${max}`)),
      ...spells
        .filter(({ worn }) => worn)
        .map(
          ({ name, measure, difficulty, base, remaining }) =>
            `${name} ${difficulty === base ? remaining : `at ${measure} ${difficulty}${remaining === 'locked' ? ' and locked' : ''}`}`,
        ),
    ]
    if (parts.length > 0) note(play, capitalised(parts.join(', ')), character)
  }
  for (const effect of allEffects(world).filter(({ kind }) => kind !== 'pending')) {
    const owner = characterOf(world, effect.owner)
    const left = typeof effect.ends === 'number' ? `${timeLeft(world, effect.ends)} left` : timeLeft(world, effect.ends)
    const event = { type: 'effect', change: 'runs', id: effect.id, name: effect.name, lasts: left } as const
    record(
      play,
      { ...event, ...(effect.shown === 'name' && { veiled: true }), ...secretIf(effect.shown === 'nothing') },
      owner,
    )
  }
  if (play.events.length === 0 && everyone(world).length > 0) note(play, 'Everyone is rested, and nothing is ticking')
}
