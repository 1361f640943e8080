import type { Recap } from '../../shared/ipc/log'
import type { Entry } from '../../shared/log'
import { listOf, plural } from '../../shared/text'
import { sessionName } from '../rules/campaign/sessions'
import type { Session } from '../rules/model/state'
import { formatClock, type Calendar } from '../rules/notation/calendar'
import { formatSeconds } from '../rules/notation/duration'
import { counts, localDay } from './sessions'
import { Tally } from './statistics'

const MOST_MOMENTS = 8

const FATES = ['dead', 'lost']

function momentOf(entry: Entry, calendar: Calendar): { text: string; weight: number } | undefined {
  const fates: string[] = []
  const mishaps: string[] = []
  for (const event of entry.events) {
    if (event.type === 'mishap') mishaps.push(event.name)
    if (event.type === 'change' && event.to === true && FATES.includes(event.ref?.[1] ?? ''))
      fates.push(`${event.who} is ${event.label}`)
  }
  const tone = entry.outcome?.tone
  const weight = fates.length * 4 + mishaps.length * 2 + Number(tone === 'dire') * 2 + Number(tone === 'great')
  if (weight === 0) return undefined
  const what = [entry.outcome?.label, listOf(mishaps), ...fates].filter(Boolean).join('; ')
  return { text: `${formatClock(entry.at, calendar)}. ${entry.title}: ${what}.`, weight }
}

/** A session in brief, from the entries that its reader may see. */
export function recapOf(session: Session, all: Entry[], calendar: Calendar): Recap {
  const entries = all.filter(counts)
  const tally = new Tally()
  for (const entry of entries) tally.add(entry)
  const { casters, mishaps } = tally.statistics
  const last = entries.at(-1)
  const start = entries[0]?.at ?? 0
  const end = Math.max(last?.until ?? last?.at ?? 0, start)
  const casts = casters.reduce((sum, caster) => sum + caster.casts, 0)
  const worked = casters.reduce((sum, { tones }) => sum + tones.good + tones.great, 0)
  const mishapCount = mishaps.reduce((sum, { count }) => sum + count, 0)
  const magic =
    casts === 0
      ? 'No spell was cast'
      : `${plural(casts, 'spell was', 'spells were')} cast and ${worked.toLocaleString('en-US')} worked`
  const moments = entries.flatMap((entry) => momentOf(entry, calendar) ?? [])
  const notable = new Set(moments.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_MOMENTS))
  return {
    name: sessionName(session),
    date: localDay(session.date),
    span:
      end > start ? `${formatClock(start, calendar)} to ${formatClock(end, calendar)}` : formatClock(start, calendar),
    summary: `${magic}${end > start ? ` in ${formatSeconds(end - start)} of game time` : ''}, with ${mishapCount > 0 ? plural(mishapCount, 'mishap') : 'no mishap'}.`,
    casters: casters
      .filter((caster) => caster.casts > 0)
      .map(({ name, casts: own, tones, mishaps: suffered }) =>
        [
          `${name}: ${tones.good + tones.great} of ${plural(own, 'cast')} worked`,
          suffered > 0 && plural(suffered, 'mishap'),
        ]
          .filter(Boolean)
          .join(', '),
      ),
    moments: moments.filter((moment) => notable.has(moment)).map(({ text }) => text),
  }
}
