import type { PlayersView } from '../../../shared/views'
import { escapeHtml } from '../escape'
import { pageHead } from './page'

type SheetCard = PlayersView['cards'][number] & { summary?: string }

const MOST_SPELLS_UNSPLIT = 15

const STYLE = `
@page { margin: 12mm; @bottom-center { content: none } } body { max-width: none; font: 10pt/1.35 system-ui, 'Segoe UI', sans-serif }
h1, h2 { font-family: Palatino, Georgia, serif } main { margin-top: 1em; columns: 23em; column-gap: 1em }
section { margin-bottom: 1em; padding: .7em .9em; border: 1px solid var(--ink); border-radius: 6px; break-inside: avoid }
h2 { margin: 0; font-size: 1.4em } table { width: 100%; margin-top: .4em; border-collapse: collapse }
th { color: var(--soft); font-size: .8em; font-weight: 400 } td, th { padding: .2em 0 .2em .6em; text-align: right; white-space: nowrap }
td { border-top: 1px solid var(--rule) } td:first-child, th:first-child { padding-left: 0; text-align: left; white-space: normal }
@media print { body { padding: 0 } } .mishap { color: var(--dire); font-weight: 600 }
section.long { break-inside: auto; box-decoration-break: clone } tr { break-inside: avoid }
.meters { display: flex; flex-wrap: wrap; gap: .1em 1.1em; margin-top: .3em }
`

function cardHtml({ name, summary = '', meters, badges, timers, spells }: SheetCard): string {
  const conditions = [
    ...badges.map(({ text }) => text),
    ...timers.map((timer) => (timer.left ? `${timer.name} (${timer.left})` : timer.name)),
  ]
  const rows = spells.map(({ name: spell, measure, difficulty, base, remaining, chance, barred }) => {
    const needs = difficulty === base ? `${difficulty}` : `${difficulty} (base ${base})`
    const cells = [spell, measure && needs, barred ?? remaining, barred ? '' : chance]
    return `<tr>${cells.map((cell) => `<td>${escapeHtml(cell)}</td>`).join('')}</tr>`
  })
  return `<section${spells.length > MOST_SPELLS_UNSPLIT ? ' class="long"' : ''}><h2>${escapeHtml(name)}</h2><small>${escapeHtml(summary)}</small>
<p class="meters">${meters.map(({ label, value, max }) => `<span>${escapeHtml(label)} <b>${value}</b>/${max}</span>`).join('')}</p>
${conditions.length > 0 ? `<p class="mishap">${escapeHtml(conditions.join(', '))}</p>` : ''}
${rows.length > 0 ? `<table><tr><th>spell</th><th>${escapeHtml(spells[0]?.measure ?? '')}</th><th>casts</th><th>${spells[0]?.measure ? 'chance' : ''}</th></tr>${rows.join('')}</table>` : ''}</section>`
}

export const partySheet = (name: string, clock: string, cards: SheetCard[]): string =>
  `${pageHead(`${name}: the party`, STYLE)}<h1>${escapeHtml(name)}</h1><p><small>The party on ${escapeHtml(clock)}</small></p>` +
  `<main>${cards.map(cardHtml).join('\n')}</main></body></html>`
