import { memo } from 'react'
import type { Option } from '../../shared/fields'

interface Props {
  label: string
  /** What choosing nothing is called. */
  all: string
  options: Option[]
  value: string | number | null
  onChange(id: string | null): void
}

const Options = memo(
  function Options({ options }: Pick<Props, 'options'>) {
    return options.map(({ id, label }) => (
      <option key={id} value={id}>
        {label}
      </option>
    ))
  },
  (a, b) => JSON.stringify(a) === JSON.stringify(b),
)

export const Filter = ({ label, all, options, value, onChange }: Props) => (
  <select aria-label={label} value={value ?? ''} onChange={(event) => onChange(event.target.value || null)}>
    <option value="">{all}</option>
    <Options options={options} />
  </select>
)
