import type { Preview } from '../../../shared/commands'
import type { Entry } from '../../../shared/log'
import type { Outcome, Progress } from '../../rules/engine/engine'
import { wordEvent } from '../../views/wording'

const MOST_LINES = 6

export const refusedPreview = (text: string): Preview => ({ text, details: [], refused: true })

export const headlineOf = ({ heading: { title, outcome } }: Progress): string =>
  outcome ? `${title}: ${outcome.label}` : title

export const linesSoFar = ({ events, heading }: Progress, types?: Entry['events'][number]['type'][]): string[] =>
  events.filter(({ type }) => !types || types.includes(type)).map((event) => wordEvent(event, heading.who))

/** What Enter will do, from a dry run of the command itself. */
export function previewOf(outcome: Outcome): Preview {
  if (outcome.kind === 'refusal') return refusedPreview(outcome.reason)
  const { hints } = outcome
  const rolled = outcome.events.some(({ type }) => type === 'roll')
  const happenings = hints.length > 0 && !rolled ? linesSoFar(outcome, ['sum']) : linesSoFar(outcome)
  const asks = outcome.kind === 'question' && rolled && outcome.question ? [`Then: ${outcome.question.prompt}`] : []
  const changes = happenings.slice(0, MOST_LINES).join(' · ') + (happenings.length > MOST_LINES ? ' …' : '')
  return {
    text: headlineOf(outcome),
    details: [...hints, changes, ...asks].filter(Boolean),
  }
}
