import type { Field, Option, Value } from '../../../shared/fields'
import { LIMITS } from '../../../shared/limits'
import { fold, listOf } from '../../../shared/text'

type Extras = Pick<Field, 'hint' | 'aliases' | 'running' | 'casters'>
type Declared<Key, Type> = Extract<Field, { type: Type }> & { key: Key }
type Range = [min: number, start: number, max: number]

/** The type of the values that some declared fields hold. */
export type ValuesOf<Fields extends readonly { key: string; default: Value }[]> = {
  [Each in Fields[number] as Each extends { asked: true } ? never : Each['key']]: Each['default']
} & {
  [Each in Fields[number] as Each extends { asked: true } ? Each['key'] : never]?: Each['default']
}

export function numberField<Key extends string>(key: Key, label: string, [min, start, max]: Range, extras?: Extras) {
  const field: Declared<Key, 'number'> = { key, label, type: 'number', min, default: start, max, ...extras }
  return field
}

/** A number that is never assumed: a rule that needs it asks for it. */
export function askedField<Key extends string>(key: Key, label: string, range: Range, extras?: Extras) {
  return { ...numberField(key, label, range, extras), asked: true as const }
}

export function toggleField<Key extends string>(key: Key, label: string, start: boolean, extras?: Extras) {
  const field: Declared<Key, 'toggle'> = { key, label, type: 'toggle', default: start, ...extras }
  return field
}

export function textField<Key extends string>(key: Key, label: string, extras?: Extras): Declared<Key, 'text'> {
  return { key, label, type: 'text', default: '', ...extras }
}

export function listField<Key extends string>(key: Key, label: string, extras?: Extras): Declared<Key, 'list'> {
  return { key, label, type: 'list', default: [], ...extras }
}

export const optionsOf = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([id, label]) => ({ id, label }))

/** The first choice is the default. */
export function choiceField<Key extends string, Choice extends string>(
  key: Key,
  label: string,
  choices: Record<Choice, string>,
  extras?: Extras,
): Declared<Key, 'choice'> & { default: Choice } {
  const options = optionsOf(choices)
  return { key, label, type: 'choice', default: options[0]?.id as Choice, options, ...extras }
}

/** The field's name as it is typed: `max hp`. */
export function spokenName({ key, aliases }: Field): string {
  const alias = key.includes('.') && aliases?.[0]
  return alias || key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
}

export const namesOfField = (field: Field): string[] =>
  [spokenName(field), field.label, ...(field.aliases ?? [])].map(fold)

export const fieldNamed = (fields: readonly Field[], name: string): Field | undefined =>
  fields.find((field) => field.key === name || namesOfField(field).includes(fold(name)))

/** A number with a sign is a change, and travels as text: `+1`. */
export const isChange = (value: unknown): value is string => typeof value === 'string' && /^[-+]\d+$/.test(value)

export const afterChange = <T>(value: T, from: unknown): T | number =>
  isChange(value) ? (typeof from === 'number' ? from : 0) + Number(value) : value

export const sameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

export function wholeNumberProblem(label: string, value: unknown, min: number, max: number): string | undefined {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return undefined
  return `${label} must be a whole number from ${min} to ${max}, not ${String(value) || 'empty'}.`
}

export function valueProblem(field: Field, value: Value | undefined): string | undefined {
  switch (field.type) {
    case 'number':
      return wholeNumberProblem(field.label, value, field.min, field.max)
    case 'toggle':
      return typeof value === 'boolean' ? undefined : `${field.label} must be yes or no.`
    case 'choice': {
      const ids = field.options.map(({ id }) => id)
      return typeof value === 'string' && ids.includes(value)
        ? undefined
        : `${field.label} must be ${listOf(ids, 'or')}.`
    }
    case 'text':
      return typeof value === 'string' ? undefined : `${field.label} must be text.`
    case 'list':
      if (!Array.isArray(value)) return `${field.label} must be a list.`
      return value.length > LIMITS.sides ? `${field.label} is past the limit of ${LIMITS.sides} items.` : undefined
  }
}

export function nameProblem(name: string): string | undefined {
  if (name.trim() === '') return 'A name cannot be empty.'
  return name.length > LIMITS.name ? `A name is limited to ${LIMITS.name} characters.` : undefined
}
