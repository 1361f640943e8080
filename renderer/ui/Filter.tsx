import type { Option } from '../../shared/fields'

interface Props {
  label: string
  /** What choosing nothing is called. */
  all: string
  options: Option[]
  value: string | number | null
  onChange(id: string | null): void
}

export const Filter = ({ label, all, options, value, onChange }: Props) => (
  <select aria-label={label} value={value ?? ''} onChange={(event) => onChange(event.target.value || null)}>
    <option value="">{all}</option>
    {options.map((option) => (
      <option key={option.id} value={option.id}>
        {option.label}
      </option>
    ))}
  </select>
)
