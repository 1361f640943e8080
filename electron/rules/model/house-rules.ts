import type { Field, TableSlot, Value } from '../../../shared/fields'
import type { Result } from '../../../shared/result'
import type { World } from '../engine/play'
import { formatClock, NO_CALENDAR, parseCalendar, type Calendar } from '../notation/calendar'
import { HOUR } from '../notation/duration'
import { listField, numberField, textField } from './fields'
import { lookUp } from './state'

const DAY_START = numberField('dayStart', 'Hour at which a new day starts', [0, 0, 23], {
  aliases: ['day start', 'day'],
  hint: 'From 0 to 23. Anything that lasts “until tomorrow” ends then.',
})
const ROUND = numberField('round', 'Seconds in a round', [1, 6, 600], {
  hint: 'It starts as the game’s own, and you can change it.',
})
const NIGHT = numberField('night', 'Hours of sleep that make a night', [1, 8, 16], {
  hint: 'They can be split around a watch, unless a rule asks for unbroken sleep.',
})

const MONTHS = listField('calendar.months', 'Months', {
  aliases: ['months'],
  hint: 'In order, each with its days: Frost 30, Thaw 31',
})
const WEEKDAYS = listField('calendar.weekdays', 'Weekdays', {
  aliases: ['weekdays'],
  hint: 'In order: Moonday, Tideday, Restday',
})
const FIRST_DAY = textField('calendar.start', 'The campaign’s first day', {
  aliases: ['start', 'first day'],
  hint: 'The date on Day 1, such as Tideday 12 Thaw 1024',
})

const TIME_RULES: Field[] = [DAY_START, ROUND, NIGHT]
export const CALENDAR_RULES: Field[] = [MONTHS, WEEKDAYS, FIRST_DAY]
export const CAMPAIGN_RULES = [...TIME_RULES, ...CALENDAR_RULES]

export const ruleOf = <T extends Value>(world: World, field: { key: string; default: T }): T =>
  (lookUp(world.state.rules, field.key) ?? field.default) as T

export const roundSeconds = (world: World): number => ruleOf(world, ROUND)
export const nightSeconds = (world: World): number => ruleOf(world, NIGHT) * HOUR
export const dayStartSeconds = (world: World): number => ruleOf(world, DAY_START) * HOUR

export const readCalendar = (world: World): Result<Calendar> =>
  parseCalendar(ruleOf(world, MONTHS), ruleOf(world, WEEKDAYS), ruleOf(world, FIRST_DAY))

export function calendarOf(world: World): Calendar {
  const calendar = readCalendar(world)
  return calendar.ok ? calendar.value : NO_CALENDAR
}

/** The clock shows its seconds only while they matter. */
export const clockOf = (world: World, at = world.state.clock): string =>
  formatClock(at, calendarOf(world), world.state.countsSeconds || world.state.fight !== null)

export const slotKey = (slot: Pick<TableSlot, 'id'>): string => `table.${slot.id}`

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
      ...(slot.default === 'none' ? [{ id: 'none', label: 'No table: I describe it myself' }] : []),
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
  const common = [
    { title: 'Time', hue: null, fields: TIME_RULES },
    { title: 'Calendar', hue: null, fields: CALENDAR_RULES },
  ]
  return [...common, ...games].filter(({ fields }) => fields.length > 0)
}

export const houseRuleFields = (world: World): Field[] => houseRuleGroups(world).flatMap(({ fields }) => fields)

/** The rule's value as its form shows it. */
export const shownRule = (world: World, field: Field): Value =>
  field.key.startsWith('table.') ? field.default : ruleOf<Value>(world, field)
