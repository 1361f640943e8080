import type { Recap } from '../../../shared/ipc/log'
import type { StoryLine, StoryPart } from '../../chronicle/story'
import { escapeHtml } from '../escape'
import { CREDIT, datelineOf, editionName, stopAfter, workingsOf, type Selection, type Writer } from './chronicle'
import { masthead, pageHead, withBreaks } from './page'

const STYLE = `
h2.session { margin: 3em 0 0; padding-top: 1.2em; border-top: 3px double var(--rule); font-size: 1.6em; text-align: center }
.dateline { text-align: center }
.recap { margin-top: 1.6em; padding: 1.1em 1.4em 1.2em; border: 1px solid var(--rule); border-radius: 6px; background: var(--tint) }
.recap h3 { margin-top: 0 } .recap p + p { margin-top: .65em }
h3.day { display: flex; align-items: center; gap: 1em; margin-top: 2.4em }
h3.day::after { content: ''; flex: 1; border-top: 1px solid var(--rule) }
.line { padding: .22em 0 .22em 4.6rem; break-inside: avoid }
time { float: left; margin: .3em 0 0 -4.6rem; font-variant-numeric: tabular-nums; white-space: nowrap }
.note { margin: .3em 0; font-style: italic; break-inside: auto } time, small { font-style: normal }
.time, .upshot { color: var(--soft) }
.fate { color: var(--dire); font-size: 1.1em; font-weight: 700 }
.mishap { color: var(--dire) } .workings { display: block }
.secret { padding: 0 .5em; border: 1px solid var(--rule); border-radius: 1em; white-space: nowrap }
.fight { margin: .9em 0 .9em -.9rem; padding: .1em 0 .1em calc(.9rem - 2px); border-left: 2px solid var(--dire) }
.fight h4 { margin: 0 0 .25em; color: var(--dire); font-size: 1em; break-after: avoid }
b.great, b.good { color: #1f6b3f } b.bad { color: var(--gold) } b.dire { color: var(--dire) }
`

export const paragraphsHtml = ({ paragraphs }: Recap): string =>
  paragraphs.map((text) => `<p>${withBreaks(text)}</p>`).join('')

export const recapHtml = (recap: Recap): string =>
  `<p class="dateline"><small>${escapeHtml(datelineOf(recap))}</small></p>` +
  (recap.paragraphs.length > 0 ? `<div class="recap"><h3>Recap</h3>${paragraphsHtml(recap)}</div>\n` : '')

/** A line without its time, in markup that reads well with no style sheet too. */
export function lineHtml(line: StoryLine, selection: Selection): string {
  const outcome = line.outcome ? ` — <b class="${line.outcome.tone}">${escapeHtml(line.outcome.label)}</b>` : ''
  const workings = workingsOf(line, selection)
  return [
    withBreaks(line.text) + outcome + stopAfter(line),
    line.upshot && `<span class="upshot">${escapeHtml(line.upshot)}</span>`,
    ...line.mishaps.map(
      ({ name, text }) => `<span class="mishap"><b>${escapeHtml(name)}</b>${text && `: ${escapeHtml(text)}`}</span>`,
    ),
    line.secret && '<small class="secret">secret</small>',
    workings && `<small class="workings">${escapeHtml(workings)}</small>`,
  ]
    .filter(Boolean)
    .join(' ')
}

function partHtml(part: StoryPart, selection: Selection): string {
  if (part.type === 'fightEnd') return '</section>\n'
  if (part.type === 'fight') return `<section class="fight"><h4>${escapeHtml(part.title)}</h4>\n`
  if (part.type === 'day') return `<h3 class="day">${escapeHtml(part.title)}</h3>\n`
  return `<p class="line ${part.voice}">${part.when && `<time>${part.when}</time> `}${lineHtml(part, selection)}</p>\n`
}

export const html: Writer = {
  holds: 'story',

  head({ name, title, edition, first, last, sessions }) {
    const heading = first === last ? title.slice(`${name}, `.length) : name
    const above = sessions.length > 1 ? `Sessions ${first} to ${last}` : name
    return pageHead(title, STYLE) + masthead(`${above} · ${editionName(edition)}`, heading)
  },

  *chapter({ recap, story, alone }, selection) {
    if (!alone) yield `<h2 class="session">${escapeHtml(recap.name)}</h2>`
    yield recapHtml(recap)
    for (const part of story) yield partHtml(part, selection)
  },

  tail: `<footer>${CREDIT}</footer></body></html>\n`,
}
