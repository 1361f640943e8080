import type { RequestFor } from '../../shared/ipc/contract'
import type { LibraryItem } from '../../shared/ipc/library'
import type { Spell, Table } from '../../shared/library'
import { fold, plural } from '../../shared/text'
import { gameById } from '../rules/model/game'
import type { World } from '../rules/engine/play'

const searchTexts = new WeakMap<Spell | Table, string>()

/** Starts with the name, so it sorts by name too. */
function searchText(item: Spell | Table): string {
  const words = 'rows' in item ? item.rows.map(({ name, text }) => `${name} ${text}`) : [item.text, ...item.tags]
  const text = searchTexts.get(item) ?? `${fold(item.name)}\t${fold(words.join(' '))}`
  searchTexts.set(item, text)
  return text
}

function listed(world: World, item: Spell | Table): LibraryItem {
  const { id, game, name } = item
  if ('rows' in item)
    return { id, game, name, kind: 'table', detail: `${item.dice} · ${plural(item.rows.length, 'row')}` }
  const field = gameById(world, game)?.spellFields.find(({ type }) => type === 'number')
  return {
    id,
    game,
    name,
    kind: 'spell',
    detail: field ? `${field.label} ${String(item.values[field.key])}` : '',
  }
}

/** Whatever holds every word, with matches in the name first. */
export function listLibrary(world: World, { text, games, kind }: RequestFor<'library:list'>): LibraryItem[] {
  const words = fold(text).split(' ').filter(Boolean)
  const inName = (item: Spell | Table) => words.every((word) => fold(item.name).includes(word))
  return Object.values<Spell | Table>(kind === 'spell' ? world.state.spells : world.state.tables)
    .filter((item) => games.includes(item.game) && words.every((word) => searchText(item).includes(word)))
    .map((item) => ({ item, rank: `${inName(item) ? 0 : 1}${searchText(item)}` }))
    .toSorted((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ item }) => listed(world, item))
}
