import type { ImportPreview } from '../../../../shared/ipc/import'
import type { Row, Spell, Table } from '../../../../shared/library'
import { plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import type { Edit } from '../../../rules/engine/run'
import type { Draft } from '../../../rules/magic/library-checks'
import { gameById } from '../../../rules/model/game'
import { rankField } from '../interpret/spells/headers'
import { formatRange } from '../interpret/tables/ranges'
import { shortened } from '../read/markup'
import type { Settled } from './duplicates'

export interface Plan {
  preview: ImportPreview
  work: Edit
}

type Item = ImportPreview['items'][number]

export const MOST_SHOWN = 200
const FEWEST_ROWS_SHOWN = 3

export const blankPreview = (source: string): ImportPreview => ({
  source,
  action: 'Import',
  count: 0,
  game: null,
  columns: [],
  columnOptions: [],
  defaultFields: [],
  defaults: {},
  duplicates: { count: 0, choice: 'skip' },
  consequences: { count: 0, taken: true },
  items: [],
  skipped: [],
  skippedCount: 0,
  notes: [],
})

const detailOf = (...parts: (string | false | undefined)[]) =>
  shortened(parts.filter(Boolean).join(' · ').replace(/\s+/g, ' '), 200)

export function spellItem(world: World, spell: Draft<Spell>): Item {
  const game = gameById(world, spell.game)
  const rank = game && rankField(game)
  return {
    lead: rank ? `${rank.label} ${spell.values[rank.key]}` : '',
    name: spell.name,
    detail: detailOf(spell.range, spell.duration, spell.damage && `damage ${spell.damage}`, spell.text),
  }
}

const rowItem = (row: Row): Item => ({
  lead: formatRange(row),
  name: row.name,
  detail: detailOf(
    row.duration && `timer ${row.duration}`,
    row.damage && `damage ${row.damage}${row.area ? ` within ${row.area}` : ''}`,
    row.every && `${row.tickDamage} every ${row.every}`,
    row.touchDamage && `${row.touchDamage} by touch`,
    row.blocks?.map((block) => `no ${block}`).join(', '),
    row.rollAgain !== undefined && plural(row.rollAgain, 'more roll'),
    row.text.replace(/\.$/, '').toLowerCase() !== row.name.toLowerCase() && row.text,
  ),
})

export function itemsOf(world: World, spells: Settled<Spell>['accepted'], tables: Settled<Table>['accepted']): Item[] {
  const rowsShown = Math.max(FEWEST_ROWS_SHOWN, Math.floor(MOST_SHOWN / tables.length))
  return [
    ...spells.slice(0, MOST_SHOWN).map(({ draft, duplicate }) => ({ ...spellItem(world, draft), duplicate })),
    ...tables
      .slice(0, MOST_SHOWN)
      .flatMap(({ draft: { dice, name, rows }, duplicate }) => [
        { lead: dice, name, detail: plural(rows.length, 'row'), heading: true, duplicate },
        ...rows.slice(0, rowsShown).map(rowItem),
      ]),
  ]
}
