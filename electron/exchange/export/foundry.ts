import { escapeHtml } from '../escape'
import { passagesOf, readable, type Writer } from './chronicle'
import { headlineHtml, recapHtml } from './html'
import { listHtml } from './page'

/** Without a core version, Foundry takes a journal for one from before it had pages. */
const STATS = { coreVersion: '12.331' }

const WORD_JOINER = '\u2060'

/** Foundry turns `[[…]]` into rolls and `@Name[…]` into links, even in escaped text. */
const inert = (markup: string) => markup.replace(/\[(?=\[)|@(?=\w+\[)/g, `$&${WORD_JOINER}`)

const withBreaks = (text: string) => escapeHtml(text).replace(/\r?\n/g, '<br>')

const insideJsonString = (markup: string) => JSON.stringify(inert(markup)).slice(1, -1)

export const foundry: Writer = {
  head: ({ title }) =>
    `{"name":${JSON.stringify(title)},"ownership":{"default":0},"flags":{},"_stats":${JSON.stringify(STATS)},"pages":[`,

  *chapter(chapter) {
    const { recap, session, index } = chapter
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
    for (const entry of readable(chapter))
      yield insideJsonString(
        `<p><strong>${entry.time}</strong> · ${headlineHtml(entry, withBreaks)}</p>${listHtml(passagesOf(entry).map(({ text }) => text))}`,
      )
    yield '"}}'
  },

  tail: '\n]}\n',
}
