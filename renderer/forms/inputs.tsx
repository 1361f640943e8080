import { useId, useState, type ReactNode } from 'react'
import type { Field, Option, Value, Values } from '../../shared/fields'
import { fold } from '../../shared/text'
import './forms.css'

const MOST_CHECKBOXES = 60

interface Labelled {
  label: string
  hint?: string
  /** How much of a form's row it takes. */
  size?: 'short' | 'whole'
}

interface Editing<T> extends Labelled {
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
  suggestions,
  ...labelled
}: Editing<string> & { long?: boolean; placeholder?: string; suggestions?: Option[] }) {
  const Tag = long ? 'textarea' : 'input'
  return (
    <Control {...labelled}>
      {(props) => (
        <>
          <Tag
            {...props}
            value={value}
            placeholder={placeholder}
            list={suggestions && `${props.id}-list`}
            onChange={(event) => onChange(event.target.value)}
          />
          {suggestions && (
            <datalist id={`${props.id}-list`}>
              {suggestions.map(({ id, label }) => (
                <option key={id} value={label} />
              ))}
            </datalist>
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
  ...labelled
}: Editing<number | ''> & { min?: number; max?: number }) {
  return (
    <Control size="short" {...labelled}>
      {(props) => (
        <input
          {...props}
          type="number"
          min={min}
          max={max}
          value={value}
          onChange={({ target }) => onChange(target.value === '' ? '' : Number(target.value))}
        />
      )}
    </Control>
  )
}

export function Select({
  value,
  onChange,
  options,
  none,
  ...labelled
}: Editing<string> & { options: Option[]; none?: string }) {
  return (
    <Control {...labelled}>
      {(props) => (
        <select {...props} value={value} onChange={(event) => onChange(event.target.value)}>
          {none !== undefined && <option value="">{none}</option>}
          {options.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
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

/** Items parted by commas. The text is kept as typed, so that a comma does not vanish under the cursor. */
export function ListInput({ value, onChange, ...rest }: Editing<string[]>) {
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
  return <TextInput {...rest} value={text} placeholder="Parted by commas" onChange={edit} />
}

export function Checkboxes({
  label,
  value,
  onChange,
  options,
}: Editing<string[]> & { options: (Option & { hint?: string })[] }) {
  const [filter, setFilter] = useState('')
  const fitting = options.filter((option) => value.includes(option.id) || fold(option.label).includes(fold(filter)))
  return (
    <fieldset className="control whole">
      <legend>{label}</legend>
      {options.length > 20 && (
        <input
          type="search"
          aria-label={`Filter ${label.toLowerCase()}`}
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      <div className="checkboxes">
        {fitting.slice(0, MOST_CHECKBOXES).map(({ id, ...option }) => (
          <Checkbox
            key={id}
            {...option}
            value={value.includes(id)}
            onChange={(on) => onChange(on ? [...value, id] : value.filter((each) => each !== id))}
          />
        ))}
      </div>
      {options.length === 0 && <small>There are none to choose from.</small>}
      {fitting.length > MOST_CHECKBOXES && <small>{fitting.length - MOST_CHECKBOXES} more: filter to find them.</small>}
    </fieldset>
  )
}

type FieldProps = { field: Field; value?: Value; onChange(value: Value): void } & Pick<Labelled, 'size'>

export function FieldInput({ field, value = field.default, onChange, size }: FieldProps) {
  const common = { label: field.label, hint: field.hint, onChange, ...(size && { size }) }
  switch (field.type) {
    case 'number':
      return <NumberInput {...common} min={field.min} max={field.max} value={typeof value === 'number' ? value : ''} />
    case 'toggle':
      return <Checkbox {...common} value={value === true} />
    case 'choice':
      return <Select {...common} options={field.options} value={String(value)} />
    case 'text':
      return <TextInput {...common} value={String(value)} />
    case 'list':
      return <ListInput size="whole" {...common} value={Array.isArray(value) ? value : []} />
  }
}

const ORDER: Field['type'][] = ['number', 'choice', 'text', 'list', 'toggle']

/** The name comes first, and then each type of field together. */
const rankOf = ({ key, type }: Field) => (key === 'name' ? -1 : ORDER.indexOf(type))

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
