import type { Recap } from '../../../shared/ipc/log'
import { escapeHtml } from '../escape'
import { datelineOf } from './chronicle'
import { paragraphsHtml } from './html'
import { masthead, pageHead } from './page'

const STYLE = `
@page { margin: 24mm 26mm; @bottom-center { content: none } } @media print { body { padding: 0; font-size: 12pt } }
main { margin: 1.6em 0; padding: 1.6em 0; border-block: 3px double var(--rule); line-height: 1.6 } main p + p { margin-top: .8em }
.aside { text-align: center }
`

/** The recap alone, to hand round. */
export const recapPage = (campaign: string, recap: Recap): string =>
  pageHead(`${campaign}, ${recap.name}`, STYLE) +
  masthead(campaign, recap.name) +
  `<p class="aside"><small>${escapeHtml(datelineOf(recap))}</small></p><main>${paragraphsHtml(recap)}</main>` +
  `<p class="aside"><small>${[recap.summary, recap.casters.join(' · ')].map(escapeHtml).join('<br>')}</small></p></body></html>`
