import type { StoryPart } from '../../chronicle/story'
import { escapeHtml } from '../escape'
import type { Selection, Writer } from './chronicle'
import { lineHtml, recapHtml } from './html'

/** Without a core version, Foundry takes a journal for one from before it had pages. */
const STATS = { coreVersion: '12.331' }

const WORD_JOINER = '\u2060'

/**
 * Foundry and its game systems make rolls and links of `[[…]]`, `@Name[…]`, `&Name[…]` and `@name(…)`, even in escaped
 * text. An unseen character before each bracket, and after each `@`, spoils them all.
 */
const inert = (markup: string) => markup.replaceAll('[', `${WORD_JOINER}[`).replaceAll('@', `@${WORD_JOINER}`)

const insideJsonString = (markup: string) => JSON.stringify(inert(markup)).slice(1, -1)

function partHtml(part: StoryPart, selection: Selection): string {
  if (part.type === 'fightEnd') return '<hr>'
  if (part.type === 'fight') return `<h3>${escapeHtml(part.title)}</h3>`
  if (part.type === 'day') return `<h2>${escapeHtml(part.title)}</h2>`
  const when = part.when && `<code>${part.when}</code> `
  const text = lineHtml(part, selection)
  if (part.voice === 'note') return `<blockquote><p>${when}${text}</p></blockquote>`
  return `<p>${when}${part.voice === 'fate' ? `<strong>${text}</strong>` : text}</p>`
}

export const foundry: Writer = {
  holds: 'story',

  head: ({ title }) =>
    `{"name":${JSON.stringify(title)},"ownership":{"default":0},"flags":{},"_stats":${JSON.stringify(STATS)},"pages":[`,

  *chapter({ recap, session, index, story }, selection) {
    const page = {
      _id: `session${String(session.number).padStart(9, '0')}`,
      name: recap.name,
      type: 'text',
      title: { show: true, level: 1 },
      sort: session.number * 100_000,
      ownership: { default: -1 },
      flags: {},
    }
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(page).slice(0, -1)},"text":{"format":1,"content":"${insideJsonString(recapHtml(recap))}`
    for (const part of story) yield insideJsonString(partHtml(part, selection))
    yield '"}}'
  },

  tail: '\n]}\n',
}
