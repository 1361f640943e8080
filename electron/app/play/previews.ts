import type { Assistance, Preview } from '../../../shared/commands'
import { wordRefusal, type Refused } from '../../language/refusals'
import type { Setting } from '../../rules/engine/rerun'
import type { Outcome } from '../../rules/engine/run'
import { calendarOf } from '../../rules/model/house-rules'
import type { Calendar } from '../../rules/notation/calendar'
import type { Campaign } from '../../store/campaign'
import { wordEvent } from '../../views/wording'
import { understand, worldOf, type PlayRequest } from './requests'
import { respond } from './respond'

const MOST_LINES = 6

const refusedPreview = (text: string): Preview => ({ text, details: [], refused: true })

function previewOutcome(outcome: Exclude<Outcome, Refused>, calendar: Calendar): Preview {
  const { hints, heading, events } = outcome
  const rolled = events.some(({ type }) => type === 'roll')
  const news = events.filter((event) => event.type !== 'change' || !event.implied)
  const told = hints.length > 0 && !rolled ? events.filter(({ type }) => type === 'sum') : news
  const lines = told.slice(0, MOST_LINES).map((event) => wordEvent(event, calendar, heading.who))
  const asks = outcome.kind === 'question' && rolled && outcome.question ? [`Then: ${outcome.question.prompt}`] : []
  return {
    text: heading.outcome ? `${heading.title}: ${heading.outcome.label}` : heading.title,
    details: [...hints, lines.join(' · ') + (told.length > MOST_LINES ? ' …' : ''), ...asks].filter(Boolean),
  }
}

/** What Enter will do, from a dry run of the request itself. */
export function previewOf(setting: Setting, campaign: Campaign, request: PlayRequest, word = wordRefusal): Preview {
  if (request.type === 'unreadable') return refusedPreview(request.error)
  if (request.type === 'console') {
    const { name, title, summary } = request.verb
    const step = (name === 'undo' || name === 'redo') && campaign.history[name].at(-1)
    return { text: step ? `${title}: ${step.title}` : title, details: [summary] }
  }
  const { outcome } = respond({ ...setting, previewing: true }, campaign, request)
  if (outcome?.kind === 'refusal') return refusedPreview(word(outcome))
  if (outcome) return previewOutcome(outcome, calendarOf(worldOf(setting.rules, campaign)))
  return { text: request.type === 'park' ? 'Set this question aside' : 'Cancel the command', details: [] }
}

export function assist(setting: Setting, campaign: Campaign, line: string): Assistance {
  if (!line.trim()) return { completions: [], preview: null }
  const { request, completions: all } = understand(setting.rules, campaign, line)
  const completions = all.filter((completion) => completion.line.trim().toLowerCase() !== line.trim().toLowerCase())
  // Half a word is not a mistake yet.
  const unfinished = request.type === 'unreadable' && completions.length > 0
  return { completions, preview: unfinished ? null : previewOf(setting, campaign, request) }
}
