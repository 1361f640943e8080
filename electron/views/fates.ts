import type { EventOf, LogEvent } from '../../shared/log'

type Change = EventOf<'change'>

const keyOf = ({ ref }: Change) => ref?.[1]

/** Someone dies, or is taken out of the world. */
export function isFate(event: LogEvent): event is Change & { to: true } {
  return event.type === 'change' && event.to === true && (keyOf(event) === 'dead' || keyOf(event) === 'lost')
}

export const isRevival = (event: LogEvent): boolean =>
  event.type === 'change' && event.to === false && (keyOf(event) === 'dead' || keyOf(event) === 'lost')

export const wordFate = (event: Change): string =>
  keyOf(event) === 'dead' ? `${event.who} dies` : `${event.who} is ${event.label}`

/** Who is put out of action by these events, each by the last thing to befall them. */
export function fallsIn(events: LogEvent[]): Change[] {
  const falls = events.filter((event) => event.type === 'change').filter((event) => event.fells || isFate(event))
  return [...new Map(falls.map((event) => [event.whoId, event])).values()]
}

/** Only of the party is it told how they were left. */
export const wordFalling = ({ fells, befalls }: Change): string => (befalls ? `goes down, ${fells}` : 'falls')

export function wordFall(event: Change): string {
  const { who } = event
  return isFate(event) ? wordFate(event) : `${who} ${wordFalling(event)}`
}
