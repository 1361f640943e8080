import { wordEntry } from '../../views/wording'
import { linesOf, type Writer } from './chronicle'

export const json: Writer = {
  head: ({ name, edition }) =>
    `{"spellwarden":"log","version":1,"campaign":${JSON.stringify(name)},"edition":"${edition}","sessions":[`,

  *chapter({ session: { number, title, date }, recap, entries, index, edition }) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ number, title, date, recap }).slice(0, -1)},"entries":[`
    for (const [place, entry] of entries.entries()) {
      const view = wordEntry(entry)
      yield `${place > 0 ? ',' : ''}\n${JSON.stringify({ ...entry, n: edition === 'gm' ? entry.n : place, time: view.time, lines: linesOf(view) })}`
    }
    yield '\n]}'
  },

  tail: '\n]}\n',
}
