import { escapeHtml } from '../escape'

const STYLE = `
:root { color-scheme: light; --ink: #241f1a; --soft: #675d52; --rule: #ddd3c3; --gold: #8a5a10 }
* { box-sizing: border-box }
body { max-width: 46rem; margin: 0 auto; padding: 3rem 1.5rem; background: #fbf8f1; color: var(--ink);
  font: 17px/1.5 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 2em; line-height: 1.15 }
h2 { margin: 2.2em 0 0; font-size: 1.45em; break-after: avoid }
h3 { margin: 1.6em 0 .5em; color: var(--gold); font-size: .8em; letter-spacing: .12em; text-transform: uppercase; break-after: avoid }
p { margin: 0 } ul { margin: .4em 0; padding-left: 1.2em }
small, time, article ul, footer { color: var(--soft); font: .78em/1.5 system-ui, 'Segoe UI', sans-serif }
.recap { padding: .1em 1.2em .8em; margin-top: 1em; border: 1px solid var(--rule); border-radius: 8px; background: #f4eee1 }
.recap h3 { margin-top: 1.1em }
article { padding: .45em 0 .45em 8em; border-top: 1px solid var(--rule); break-inside: avoid }
article > time { display: inline-block; width: 10.25em; margin-left: -10.25em; font-variant-numeric: tabular-nums }
article p { display: inline } article ul { margin: .1em 0 0; padding: 0; list-style: none }
.note p { font-style: italic; white-space: pre-wrap } .time p { color: var(--soft) }
.mishap { color: #9b2226; font-weight: 600 }
b.great, b.good { color: #1f6b3f } b.bad { color: #8a5a10 } b.dire { color: #9b2226 }
footer { margin-top: 3em; text-align: center }
@page { margin: 18mm; @bottom-center { content: counter(page); color: #675d52; font: 8pt sans-serif } }
@media print { body { max-width: none; padding: 0; background: none; font-size: 11pt } }
`

/** The opening of a page that needs no other file, and can run nothing. */
export const pageHead = (title: string, style = ''): string => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title><style>${STYLE}${style}</style></head><body>
`

export const listHtml = (lines: string[]): string =>
  lines.length > 0 ? `<ul>${lines.map((line) => `<li>${escapeHtml(line)}</li>`).join('')}</ul>` : ''
