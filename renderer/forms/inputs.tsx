import { useId, useState, type ReactNode } from 'react'
import type { Choice } from '../../shared/commands'
import type { Field, Value, Values } from '../../shared/fields'
import './forms.css'

interface Labelled {
  label: string
  hint?: string
  /** How much of a form's row it takes. */
  size?: 'short' | 'whole'
}

export interface Editing<T> extends Labelled {
  value: T
  onChange(value: T): void
}

function Control({
  label,
  hint,
  size,
  children,
}: Labelled & { children(props: { id: string; 'aria-describedby'?: string }): ReactNode }) {
  const id = useId()
  return (
    <div className={`control ${size ?? ''}`} title={size === 'short' ? hint : undefined}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <small id={`${id}-hint`} className={size === 'short' ? 'unseen' : undefined}>
          {hint}
        </small>
      )}
    </div>
  )
}

export function TextInput({
  value,
  onChange,
  long,
  placeholder,
  presets,
  autoFocus,
  ...labelled
}: Editing<string> & { long?: boolean; placeholder?: string; presets?: string[]; autoFocus?: boolean }) {
  const Tag = long ? 'textarea' : 'input'
  return (
    <Control {...labelled}>
      {(props) => (
        <>
          <Tag
            {...props}
            autoFocus={autoFocus}
            value={value}
            placeholder={placeholder}
            onChange={(event) => onChange(event.target.value)}
          />
          {presets && (
            <div className="presets">
              {presets.map((preset) => (
                <button
                  key={preset}
                  type="button"
                  className="small"
                  tabIndex={-1}
                  aria-pressed={preset === value}
                  onClick={() => onChange(preset)}
                >
                  {preset}
                </button>
              ))}
            </div>
          )}
        </>
      )}
    </Control>
  )
}

/** An empty box gives `''`, so that whoever checks it can say what is missing. */
export function NumberInput({
  value,
  onChange,
  min,
  max,
  placeholder,
  ...labelled
}: Editing<number | ''> & { min?: number; max?: number; placeholder?: string }) {
  return (
    <Control size="short" {...labelled}>
      {(props) => (
        <input
          {...props}
          type="number"
          min={min}
          max={max}
          placeholder={placeholder}
          value={value}
          onChange={({ target }) => onChange(target.value === '' ? '' : Number(target.value))}
        />
      )}
    </Control>
  )
}

/** Choices without a group come first, and each group under its heading. */
export function Options({ options }: { options: Choice[] }) {
  const within = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map(({ id, label, hint }) => (
        <option key={id} value={id}>
          {hint ? `${label} (${hint})` : label}
        </option>
      ))
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))]
  return (
    <>
      {within(undefined)}
      {groups.map((group) => (
        <optgroup key={group} label={group}>
          {within(group)}
        </optgroup>
      ))}
    </>
  )
}

export function Select({
  value,
  onChange,
  options,
  none,
  ...labelled
}: Editing<string> & { options: Choice[]; none?: string }) {
  return (
    <Control {...labelled}>
      {(props) => (
        <select {...props} value={value} onChange={(event) => onChange(event.target.value)}>
          {none !== undefined && <option value="">{none}</option>}
          <Options options={options} />
        </select>
      )}
    </Control>
  )
}

export const Checkbox = ({ label, hint, size, value, onChange }: Editing<boolean>) => (
  <label className={`checkbox ${size ?? ''}`} title={hint}>
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} /> {label}
  </label>
)

/** Items with commas between. The text is kept as typed, so that a comma does not vanish under the cursor. */
export function ListInput({ value, onChange, ...rest }: Editing<string[]> & { placeholder?: string }) {
  const itemsIn = (text: string) =>
    text
      .split(/(?<!\d),|,(?!\d{3})/)
      .map((item) => item.trim())
      .filter(Boolean)
  const [typed, setTyped] = useState(value.join(', '))
  const text = String(itemsIn(typed)) === String(value) ? typed : value.join(', ')
  function edit(next: string) {
    setTyped(next)
    onChange(itemsIn(next))
  }
  return <TextInput {...rest} value={text} onChange={edit} />
}

type FieldProps = { field: Field; value?: Value; onChange(value: Value): void } & Pick<Labelled, 'size'>

export function FieldInput({ field, value = field.asked ? '' : field.default, onChange, size }: FieldProps) {
  const common = { label: field.label, hint: field.hint, onChange, ...(size && { size }) }
  switch (field.type) {
    case 'number':
      return <NumberInput {...common} min={field.min} max={field.max} value={typeof value === 'number' ? value : ''} />
    case 'toggle':
      return <Checkbox {...common} value={value === true} />
    case 'choice':
      return <Select {...common} options={field.options} value={String(value)} />
    case 'text':
      return (
        <TextInput {...common} value={String(value)} {...(field.key === 'text' && { size: 'whole', long: true })} />
      )
    case 'list':
      return <ListInput size="whole" {...common} value={Array.isArray(value) ? value : []} />
  }
}

const RANKS: Record<Field['type'], number> = { number: 0, choice: 1, text: 2, list: 2, toggle: 3 }

/** The name comes first, and then each type of field together. */
const rankOf = ({ key, type }: Field) => (key === 'name' ? -1 : RANKS[type])

type FieldsProps = { fields: Field[]; values: Values; onChange(key: string, value: Value): void }

export function FieldInputs({ fields, values, onChange }: FieldsProps) {
  const sorted = fields.toSorted((a, b) => rankOf(a) - rankOf(b))
  return sorted.map((field) => (
    <FieldInput
      key={field.key}
      field={field}
      value={values[field.key]}
      onChange={(next) => onChange(field.key, next)}
    />
  ))
}
