import type { Recap } from '../../../shared/ipc/log'
import type { EntryView } from '../../../shared/views'
import { escapeHtml } from '../escape'
import { CREDIT, editionName, marksOf, passagesOf, readable, type Writer } from './chronicle'
import { listHtml, pageHead } from './page'

export const recapHtml = ({ date, span, summary, casters, moments }: Recap): string =>
  `<p><small>${date} · ${span}</small></p><div class="recap"><h3>Recap</h3><p>${summary}</p>${listHtml(casters)}` +
  `${moments.length > 0 ? `<h3>Moments</h3>${listHtml(moments)}` : ''}</div><h3>What happened</h3>\n`

export function headlineHtml(entry: EntryView, escape = escapeHtml): string {
  const outcome = entry.outcome ? ` — <b class="${entry.outcome.tone}">${escape(entry.outcome.label)}</b>` : ''
  const headline = escape(entry.title) + outcome
  return (
    (entry.struck ? `<s>${headline}</s>` : headline) +
    marksOf(entry)
      .map((mark) => ` <small>(${mark})</small>`)
      .join('')
  )
}

function entryHtml(entry: EntryView): string {
  const lines = passagesOf(entry).map(
    ({ text, mishap }) => `<li${mishap ? ' class="mishap"' : ''}>${escapeHtml(text)}</li>`,
  )
  return `<article class="${entry.kind}"><time>${entry.time}</time><p>${headlineHtml(entry)}</p>${lines.length > 0 ? `<ul>${lines.join('')}</ul>` : ''}</article>\n`
}

export const html: Writer = {
  head: ({ title, edition }) =>
    `${pageHead(title)}<p><small>${editionName(edition)}</small></p><h1>${escapeHtml(title)}</h1>\n`,

  *chapter(chapter) {
    if (!chapter.alone) yield `<h2>${escapeHtml(chapter.recap.name)}</h2>`
    yield recapHtml(chapter.recap)
    for (const entry of readable(chapter)) yield entryHtml(entry)
  },

  tail: `<footer>${CREDIT}</footer></body></html>\n`,
}
