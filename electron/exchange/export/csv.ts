import Papa from 'papaparse'
import type { Entry, LogEvent } from '../../../shared/log'
import { localDay } from '../../chronicle/sessions'
import type { Calendar } from '../../rules/notation/calendar'
import { wordEntry } from '../../views/wording'
import { linesOf, marksOf, type Writer } from './chronicle'

const COLUMNS = [
  'Session',
  'Date',
  'Game time',
  'Kind',
  'Who',
  'Spell',
  'What',
  'Dice',
  'Difficulty',
  'Outcome',
  'Consequences',
  'Marks',
]

/** Excel reads a file as UTF-8 only when it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Papa's own pattern misses a formula that has a line break in it. */
const row = (cells: (string | number)[]) => `${Papa.unparse([cells], { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`

function entryRow(entry: Entry, calendar: Calendar): string {
  const view = wordEntry(entry, calendar)
  const lines = linesOf(view)
  const ofType = (wanted: (type: LogEvent['type']) => boolean) =>
    lines.filter((_, index) => wanted(view.lines[index]?.type ?? 'note')).join('; ')
  return row([
    entry.session,
    localDay(entry.date),
    view.time,
    entry.kind,
    entry.who ?? '',
    entry.spell ?? '',
    entry.title,
    ofType((type) => type === 'roll'),
    entry.events.find((event) => event.type === 'sum')?.total ?? '',
    entry.outcome?.label ?? '',
    ofType((type) => type !== 'roll' && type !== 'sum'),
    marksOf(view).join(', '),
  ])
}

export const csv: Writer = {
  head: () => BYTE_ORDER_MARK + row(COLUMNS),
  *chapter({ entries, calendar }) {
    for (const entry of entries) if (!entry.undone) yield entryRow(entry, calendar)
  },
  tail: '',
}
