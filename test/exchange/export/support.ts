import { sessionRecap } from '../../../electron/chronicle/recap'
import { amendEntry } from '../../../electron/app/play/amending'
import { editRecap } from '../../../electron/app/play/recap-edit'
import { writeChronicle } from '../../../electron/exchange/export/chronicle'
import { csv } from '../../../electron/exchange/export/csv'
import { discord } from '../../../electron/exchange/export/discord'
import { foundry } from '../../../electron/exchange/export/foundry'
import { html } from '../../../electron/exchange/export/html'
import { json } from '../../../electron/exchange/export/json'
import { markdown } from '../../../electron/exchange/export/markdown'

export const STORIES = Object.entries({ markdown, html, foundry, discord })
export const WRITERS = [...STORIES, ...Object.entries({ csv, json })]

export const selectionOf = (game, choices = {}) => ({
  name: 'Ashfall',
  first: 1,
  last: 99,
  edition: 'gm',
  games: game.world.games,
  ...choices,
})

export const exported = async (game, writer, choices) =>
  (await writeChronicle(game.campaign, selectionOf(game, choices), writer)).pieces.join('')

/** The Markdown that follows the recap, without its blank lines. */
export async function story(game, choices) {
  const text = await exported(game, markdown, choices)
  const lines = text.slice(text.search(/^#+ (Day|Before)/m), text.lastIndexOf('---')).split('\n')
  return lines.filter(Boolean)
}

export const recap = (game, edition = 'players', session = 1) =>
  sessionRecap(game.world, game.campaign.log, session, edition)

export const prose = async (...args) => (await recap(...args)).paragraphs.join('\n')

/** Edits the latest entry whose title holds that text. */
export function amend(game, title, changes) {
  const entry = game.log.findLast((each) => each.title.includes(title))
  game.campaign = amendEntry(game.setting, game.campaign, entry, changes).campaign
  return game
}

export function rewrite(game, text, session = 1) {
  const { campaign, reply } = editRecap(game.setting, game.campaign, session, text)
  game.campaign = campaign
  return reply
}
