import Papa from 'papaparse'
import type { Separator } from '../../../shared/ipc/exports'
import type { Entry, LogEvent } from '../../../shared/log'
import { localDay } from '../../chronicle/sessions'
import type { Calendar } from '../../rules/notation/calendar'
import { wordEntry } from '../../views/wording'
import { detailsOf, type Writer } from './chronicle'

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
  'Round',
]

/** Excel reads a file as UTF-8 only when it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Papa's own pattern misses a formula that has a line break in it. */
const row = (delimiter: Separator, cells: (string | number)[]) =>
  `${Papa.unparse([cells], { delimiter, quotes: (cell) => /[,;]/.test(cell), escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`

function cellsOf(entry: Entry, calendar: Calendar): (string | number)[] {
  const view = wordEntry(entry, calendar)
  const lines = detailsOf(view)
  const ofType = (wanted: (type: LogEvent['type']) => boolean) =>
    lines.filter((_, index) => wanted(view.lines[index]?.type ?? 'note')).join('; ')
  return [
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
    [view.secret && 'secret', view.override && 'override', view.struck && 'corrected later', entry.billing]
      .filter(Boolean)
      .join(', '),
    entry.round ?? '',
  ]
}

export const csv: Writer = {
  holds: 'entries',
  head: ({ separator = ',' }) => BYTE_ORDER_MARK + row(separator, COLUMNS),
  *chapter({ entries, calendar }, { separator = ',' }) {
    for (const entry of entries) yield row(separator, cellsOf(entry, calendar))
  },
  tail: '',
}
