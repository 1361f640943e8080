import { wordEntry } from '../../views/wording'
import { detailsOf, type Writer } from './chronicle'

const ID_KEYS = ['id', 'whoId', 'spellId']

/** Ids are given out in turn, so a gap between two would tell the players that something hidden had been made. */
function renumbering(): (key: string, value: unknown) => unknown {
  const ids = new Map<unknown, string>()
  const renumbered = (id: unknown) => ids.get(id) ?? ids.set(id, `i${ids.size + 1}`).get(id)
  return (key, value) => {
    if (key === 'ref' && Array.isArray(value))
      return [renumbered(value[0]), String(value[1]).replace(/(?<=:).*/, (id) => renumbered(id) ?? '')]
    return ID_KEYS.includes(key) && value ? renumbered(value) : value
  }
}

export const json: Writer = {
  holds: 'undone entries too',
  head: ({ name, edition }) =>
    `{"spellwarden":"log","version":1,"campaign":${JSON.stringify(name)},"edition":"${edition}","sessions":[`,

  *chapter({ session: { number, title, date }, recap, entries, index, calendar }, { edition }) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ number, title, date, recap }).slice(0, -1)},"entries":[`
    const replacer = edition === 'players' ? renumbering() : undefined
    for (const [place, entry] of entries.entries()) {
      const view = wordEntry(entry, calendar)
      yield `${place > 0 ? ',' : ''}\n${JSON.stringify({ ...entry, n: edition === 'gm' ? entry.n : place, time: view.time, lines: detailsOf(view) }, replacer)}`
    }
    yield '\n]}'
  },

  tail: '\n]}\n',
}
