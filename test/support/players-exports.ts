import { writeChronicle } from '../../electron/exchange/export/chronicle'
import { csv } from '../../electron/exchange/export/csv'
import { discord } from '../../electron/exchange/export/discord'
import { foundry } from '../../electron/exchange/export/foundry'
import { html } from '../../electron/exchange/export/html'
import { json } from '../../electron/exchange/export/json'
import { markdown } from '../../electron/exchange/export/markdown'
import { rules } from '../../electron/rules'

/** The players' edition of the whole log, in every format. A PDF is printed from the HTML. */
export async function playersExports(campaign) {
  const selection = { name: 'Ashfall', first: 1, last: 99, edition: 'players', games: rules.games }
  const texts = {}
  for (const [format, writer] of Object.entries({ markdown, html, csv, json, foundry, discord }))
    texts[format] = (await writeChronicle(campaign, selection, writer)).pieces.join('')
  return texts
}
