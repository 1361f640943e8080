export type Value = number | boolean | string | string[]
export type Values = Record<string, Value>

export interface Option {
  id: string
  label: string
}

/** One value of a character, a spell or the house rules. Forms, `add`, `set` and validation all derive from it. */
export type Field = {
  key: string
  label: string
  hint?: string
  /** Other words for it on the command line and in an imported file's header. */
  aliases?: string[]
  /** Changes in play, so a new character's form leaves it out. */
  running?: boolean
  /** A non-caster does not have it. */
  casters?: boolean
  /** It has no value until the GM gives one, or a rule asks for it. Its default is only a suggestion. */
  asked?: boolean
} & (
  | { type: 'number'; default: number; min: number; max: number }
  | { type: 'toggle'; default: boolean }
  | { type: 'choice'; default: string; options: Option[] }
  | { type: 'text'; default: string }
  | { type: 'list'; default: string[] }
)

/** A place in a game's rules where a roll table is consulted. */
export interface TableSlot {
  id: string
  label: string
  /** What is rolled when the GM looks the result up in their own book. */
  dice: string
  /** A table's id, `book` or `none`. */
  default: string
}

export interface GameInfo {
  id: string
  name: string
  /** The hue of the game's accent colour, in OKLCH degrees. */
  hue: number
  /** A line that adds one of its casters. */
  example: string
  casterFields: Field[]
  spellFields: Field[]
  tableSlots: TableSlot[]
  /** The spell tags that its rules act on; the label says how. */
  tags: Option[]
}

export const defaultsOf = (fields: readonly Field[]): Values =>
  Object.fromEntries(fields.filter(({ asked }) => !asked).map((field) => [field.key, field.default]))

export function wordValue(value: Value): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return (Array.isArray(value) ? value.join(', ') : String(value)) || 'none'
}
