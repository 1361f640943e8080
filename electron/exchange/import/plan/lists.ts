import type { ImportChoices } from '../../../../shared/ipc/import'
import type { Spell, Table } from '../../../../shared/library'
import { capitalised, plural } from '../../../../shared/text'
import type { World } from '../../../rules/engine/play'
import { gameById } from '../../../rules/model/game'
import { recordKey } from '../interpret/corrections'
import type { SortedList } from '../interpret/sorting'
import { HEADING } from '../read/findings'
import { firstWords, shortened } from '../words/names'
import type { Outcome } from './duplicates'
import type { PlannedList } from './preview'
import type { Renaming } from './rows'
import { spellItem, type SpellCandidate } from './spells'
import type { TableCandidate } from './tables'

type Outline = Pick<SortedList, 'id' | 'where' | 'name'> & { isFixed?: boolean }

export function spellList(
  world: World,
  outline: Outline,
  candidates: SpellCandidate[],
  outcomes: Map<unknown, Outcome<Spell>>,
  choices: ImportChoices,
): PlannedList {
  const { id, where, isFixed = false } = outline
  const name = outline.name && !/^spell$/i.test(outline.name) ? shortened(outline.name, 60) : 'Spells'
  const accepted = candidates.filter((candidate) => 'draft' in (outcomes.get(candidate) ?? {})).length
  const size =
    accepted === candidates.length || isFixed
      ? plural(accepted, 'spell')
      : `${accepted.toLocaleString('en-US')} of ${plural(candidates.length, 'spell')}`
  return {
    list: { id, kind: 'spells', name, where, size, isFixed, notes: [] },
    items: () => candidates.flatMap((candidate) => spellItem(world, candidate, outcomes.get(candidate), choices)),
  }
}

const FATES: Partial<Record<Outcome<Table>['fate'], string>> = {
  replaces: 'It replaces the library’s table of that name.',
  copy: 'The library has a table of that name, so this one is numbered.',
}

export function tableList(
  world: World,
  candidate: TableCandidate,
  outcome: Outcome<Table> | undefined,
  isFixed: boolean,
  { lists }: ImportChoices,
  nameOf: Renaming,
): PlannedList {
  const { list: id, where, draft, notes } = candidate
  const { rows } = outcome && 'draft' in outcome ? outcome.draft : draft
  const slots = (gameById(world, draft.game)?.tableSlots ?? []).map((slot) => ({ id: slot.id, label: slot.label }))
  const slot = slots.find((each) => each.id === lists?.[id]?.slot)?.id ?? ''
  const advice = outcome?.fate === 'duplicate' ? ' Give it another name, replace the duplicate, or keep both.' : ''
  return {
    list: {
      id,
      kind: 'table',
      name: draft.name,
      where,
      size: plural(rows.length, 'row'),
      isFixed,
      table: { dice: draft.dice, slot, slots },
      notes: [(outcome && FATES[outcome.fate]) ?? [], notes].flat(),
      problem: outcome && 'reason' in outcome ? outcome.reason + advice : undefined,
    },
    items: () => candidate.items(rows, nameOf),
  }
}

export const leftOutName = ({ name, records }: SortedList): string =>
  shortened(name || firstWords([...(records[0]?.cells.values() ?? [])].find(Boolean) ?? 'A list'), 60)

/** Its records are shown as they stand, so that the GM can see whether it is worth switching. */
export function leftOutList(list: SortedList, reason: string): PlannedList {
  const { id, where, records } = list
  return {
    list: { id, kind: 'none', name: leftOutName(list), where, size: 'left out', isFixed: false, notes: [reason] },
    items: () =>
      records.map(({ where: place, roll = '', cells }, index) => {
        const text = [...cells].flatMap(([header, cell]) => (header !== HEADING && cell) || []).join(' · ')
        return {
          key: recordKey(id, index),
          ticked: null,
          lead: roll,
          name: '',
          text,
          facts: [capitalised(place)],
          guesses: [],
        }
      }),
  }
}
