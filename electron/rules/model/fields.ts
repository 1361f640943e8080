import type { Field, Option, Value } from '../../../shared/fields'
import { LIMITS } from '../../../shared/limits'
import { listOf } from '../../../shared/text'

type Extras = Pick<Field, 'hint' | 'aliases' | 'running'>

export const numberField = (
  key: string,
  label: string,
  [min, start, max]: [min: number, start: number, max: number],
  extras: Extras = {},
): Field => ({ key, label, type: 'number', min, default: start, max, ...extras })

export const toggleField = (key: string, label: string, start: boolean, extras: Extras = {}): Field => ({
  key,
  label,
  type: 'toggle',
  default: start,
  ...extras,
})

export const textField = (key: string, label: string, extras: Extras = {}): Field => ({
  key,
  label,
  type: 'text',
  default: '',
  ...extras,
})

export const listField = (key: string, label: string, extras: Extras = {}): Field => ({
  key,
  label,
  type: 'list',
  default: [],
  ...extras,
})

export const optionsOf = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([id, label]) => ({ id, label }))

/** The first choice is the default. */
export function choiceField(key: string, label: string, choices: Record<string, string>, extras: Extras = {}): Field {
  const options = optionsOf(choices)
  return { key, label, type: 'choice', default: options[0]?.id ?? '', options, ...extras }
}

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
