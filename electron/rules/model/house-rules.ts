import type { Field, TableSlot, Value } from '../../../shared/fields'
import type { World } from '../engine/play'
import { HOUR } from '../notation/duration'
import { numberField } from './fields'
import { lookUp } from './state'

const DAY_START = numberField('dayStart', 'Hour at which a new day starts', [0, 0, 23], {
  aliases: ['day start', 'day'],
  hint: 'Whatever lasts until the next day ends at this hour.',
})
const ROUND = numberField('round', 'Seconds in a round', [1, 6, 600], {
  hint: 'A campaign takes it from its first caster’s game.',
})
const NIGHT = numberField('night', 'Hours of sleep that make a night', [1, 8, 16], {
  hint: 'They may be taken in parts. A rule that asks for eight unbroken hours is not affected.',
})

export const CAMPAIGN_RULES: Field[] = [DAY_START, ROUND, NIGHT]

export const ruleOf = <T extends Value>(world: World, field: { key: string; default: T }): T =>
  (lookUp(world.state.rules, field.key) ?? field.default) as T

export const roundSeconds = (world: World): number => ruleOf(world, ROUND)
export const nightSeconds = (world: World): number => ruleOf(world, NIGHT) * HOUR
export const dayStartSeconds = (world: World): number => ruleOf(world, DAY_START) * HOUR

const slotKey = (slot: TableSlot): string => `table.${slot.id}`

/** The chosen table's id, `book` or `none`. A table that has since been deleted leaves the GM their book. */
export function tableChoice(world: World, slot: TableSlot): string {
  const choice = ruleOf(world, { key: slotKey(slot), default: slot.default })
  return choice === 'none' || lookUp(world.state.tables, choice) ? choice : 'book'
}

function slotField(world: World, slot: TableSlot): Field {
  const tables = Object.values(world.state.tables).map(({ id, name }) => ({ id, label: name }))
  return {
    key: slotKey(slot),
    label: slot.label,
    aliases: [`${slot.id} table`],
    type: 'choice',
    default: tableChoice(world, slot),
    options: [
      ...(slot.default === 'none' ? [{ id: 'none', label: 'None: the GM describes it' }] : []),
      ...tables.toSorted((a, b) => a.label.localeCompare(b.label)),
      { id: 'book', label: 'Roll and look it up in my book' },
    ],
  }
}

export function houseRuleGroups(world: World): { title: string; hue: number | null; fields: Field[] }[] {
  const games = world.games.map((game) => ({
    title: game.name,
    hue: game.hue,
    fields: [...game.houseRules, ...game.tableSlots.map((slot) => slotField(world, slot))],
  }))
  return [{ title: 'Time', hue: null, fields: CAMPAIGN_RULES }, ...games].filter(({ fields }) => fields.length > 0)
}

export const houseRuleFields = (world: World): Field[] => houseRuleGroups(world).flatMap(({ fields }) => fields)

/** The rule's value as its form shows it. */
export const shownRule = (world: World, field: Field): Value =>
  field.key.startsWith('table.') ? field.default : ruleOf<Value>(world, field)
