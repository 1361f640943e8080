import { escapeHtml } from '../escape'

const STYLE = `
:root { color-scheme: light; --ink: #241f1a; --soft: #62584d; --rule: #d9cdb8; --tint: #f6f0e3; --gold: #8a5a10; --dire: #9b2226 }
* { box-sizing: border-box }
body { max-width: 46rem; margin: 0 auto; padding: 3rem 1.75rem; background: #fdfbf6; color: var(--ink);
  font: 17px/1.5 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; overflow-wrap: anywhere }
header { margin-bottom: .5em; text-align: center }
h1 { margin: .15em 0 0; font-size: 2em; font-weight: 600; line-height: 1.15 }
h2, h3 { break-after: avoid } h3 { margin: 1.6em 0 .6em }
h3, header p { color: var(--gold); font-size: .78em; font-weight: 700; letter-spacing: .14em; text-transform: uppercase }
p { margin: 0 }
small, time, footer { color: var(--soft); font: 400 .76rem/1.5 system-ui, 'Segoe UI', sans-serif }
footer { margin-top: 3em; text-align: center }
@page { margin: 16mm; @bottom-center { content: counter(page); color: #62584d; font: 8pt sans-serif } }
@media print { html { font-size: 10.5pt } body { max-width: none; padding: 0 0 0 .9rem; background: none; font-size: 10.5pt } footer { display: none } }
`

/** The opening of a page that needs no other file, and can run nothing. */
export const pageHead = (title: string, style = ''): string => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title><style>${STYLE}${style}</style></head><body>
`

export const masthead = (above: string, heading: string): string =>
  `<header><p>${escapeHtml(above)}</p><h1>${escapeHtml(heading)}</h1></header>\n`

export const withBreaks = (text: string): string => escapeHtml(text).replace(/\r?\n/g, '<br>')
