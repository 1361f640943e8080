import type { Option } from '../../shared/fields'
import type { Save } from '../../shared/library'
import { Select } from '../forms/inputs'

type Props = { saves: Option[]; value: Save | undefined; onChange(save: Save | undefined): void }

export const SaveSelect = ({ saves: [none, ...options], value, onChange }: Props) => (
  <Select
    label="Victims’ save"
    none={none?.label}
    options={options}
    value={value ?? ''}
    onChange={(id) => onChange((id || undefined) as Save | undefined)}
  />
)
