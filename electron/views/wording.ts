import { wordValue } from '../../shared/fields'
import type { Entry, EventOf, LogEvent } from '../../shared/log'
import { capitalised, listOf } from '../../shared/text'
import type { EntryView } from '../../shared/views'
import { GM } from '../rules/engine/asking'
import { formatClock, type Calendar } from '../rules/notation/calendar'
import { MINUTE } from '../rules/notation/duration'
import { formatDice } from '../rules/notation/formula'
import { isFate, wordFate } from './fates'

export function wordSum({ label, terms, total }: Pick<EventOf<'sum'>, 'label' | 'terms' | 'total'>): string {
  const parts = terms.map(([name, value], index) => {
    const sign = value < 0 ? '− ' : index > 0 ? '+ ' : ''
    return `${sign}${Math.abs(value)} ${name}`
  })
  return terms.length > 1 ? `${label} ${total} = ${parts.join(' ')}` : `${label} ${total}`
}

function wordListChange(from: string[], to: string[]): string {
  const [added, removed] = [to.filter((item) => !from.includes(item)), from.filter((item) => !to.includes(item))]
  const parts = [added.length > 0 && `${listOf(added)} added`, removed.length > 0 && `${listOf(removed)} removed`]
  return parts.filter(Boolean).join('; ') || wordValue(to)
}

function wordChange({ label, from, to, words }: EventOf<'change'>): string {
  if (words) return words
  if (typeof to === 'boolean') return to ? label : `no longer ${label}`
  if (Array.isArray(from) && Array.isArray(to)) return `${label.replace(/:$/, '')}: ${wordListChange(from, to)}`
  return from === '' ? `${label} ${wordValue(to)}` : `${label} ${wordValue(from)} → ${wordValue(to)}`
}

function wordEffect({ change, name, lasts, detail, times, titled }: EventOf<'effect'>): string {
  const aside = detail ? ` (${detail})` : ''
  if (titled && lasts) return capitalised(lasts) + aside
  const recurs = times ? `comes round ${times} more times` : 'comes round'
  const verb = { start: 'begins', alter: 'changes', runs: 'is still running', recurs, end: 'ends' }[change]
  const told = change === 'alter' && lasts ? `now runs ${lasts}` : [verb, lasts].filter(Boolean).join(', ')
  return `${name} ${told}${aside}`
}

function wordBody(event: LogEvent, calendar: Calendar): string {
  switch (event.type) {
    case 'clock': {
      const clock = formatClock(event.to, calendar, (event.to - event.from) % MINUTE !== 0)
      return event.stopped ? `The clock is stopped at ${clock}` : `It is now ${clock}`
    }
    case 'roll': {
      const shown = [event.faces.join(' '), event.result].filter(Boolean).join(' → ')
      return `${event.label}, ${formatDice(event)}: ${shown}`
    }
    case 'sum':
      return wordSum(event)
    case 'change':
      return wordChange(event)
    case 'effect':
      return wordEffect(event)
    case 'mishap':
      return `${event.name} (${event.total})${event.text && event.text !== event.name ? `. ${event.text}` : ''}`
    case 'note':
      return event.text
  }
}

/** An event names its character unless the entry's title already does. The GM's own rolls name no one. */
export function wordEvent(event: LogEvent, calendar: Calendar, subject?: string): string {
  const body = wordBody(event, calendar)
  if (event.who === GM.name && !event.whoId) return body
  if (event.who && event.type === 'note' && /^\p{Ll}/u.test(body)) return `${event.who} ${body}`
  if (event.who && event.who !== subject) return `${event.who}: ${body}`
  return event.type === 'change' && typeof event.to === 'boolean' && event.who ? `${event.who}: ${body}` : body
}

/** A death matters more than the passing of the time that brought it. */
function titleOf({ kind, title, events }: Entry): string {
  const fates = kind === 'time' || kind === 'fight' ? events.filter(isFate).map(wordFate) : []
  return [...fates, title].join('. ')
}

/** A cast that could only work has no outcome worth a word: “Ilo casts Sleet” says it all. */
export const outcomeToTell = ({ outcome, chance }: Entry): Entry['outcome'] =>
  chance === 1 && outcome?.tone === 'good' ? undefined : outcome

/** The one wording of an entry, for the screen and for every export. */
export function wordEntry(entry: Entry, calendar: Calendar): EntryView {
  return {
    n: entry.n,
    session: entry.session,
    time: formatClock(entry.at, calendar),
    round: entry.round,
    kind: entry.kind,
    who: entry.who,
    title: titleOf(entry),
    outcome: outcomeToTell(entry),
    dice: entry.events
      .filter((event) => event.type === 'roll')
      .map(({ label, sides, faces, hitsFrom = 1, result = '' }) => ({ label, sides, faces, hitsFrom, result })),
    lines: entry.events
      .filter((event) => event.type !== 'change' || !event.implied)
      .map((event) => ({
        type: event.type,
        time:
          event.at === undefined || entry.kind === 'fight'
            ? undefined
            : formatClock(event.at, calendar, (event.at - entry.at) % MINUTE !== 0),
        text: wordEvent(event, calendar, entry.who),
      })),
    override: entry.kind === 'override' || entry.override === true,
    secret: entry.secret === true,
    undone: entry.undone === true,
    struck: entry.struck === true,
  }
}
