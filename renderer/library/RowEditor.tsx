import { ChevronDown, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { CatalogueGame } from '../../shared/commands'
import type { Option } from '../../shared/fields'
import type { Row } from '../../shared/library'
import { percent } from '../../shared/text'
import { Consequences } from './Consequences'

const hasConsequences = (row: Row) => Object.keys(row).some((key) => !['min', 'max', 'name', 'text'].includes(key))

interface Props {
  row: Row
  game: CatalogueGame | undefined
  saves: Option[]
  number: number
  chance: number | undefined
  rolled: boolean | undefined
  /** `null` deletes the row. */
  onChange(row: Row | null): void
}

export function RowEditor({ row, game, saves, number, chance, rolled, onChange }: Props) {
  const [open, setOpen] = useState(false)
  const edit = (changes: Partial<Row>) =>
    onChange(
      Object.fromEntries(Object.entries({ ...row, ...changes }).filter(([, value]) => value !== undefined)) as Row,
    )
  const whole = (text: string) => Math.trunc(Number(text)) || 0
  return (
    <li className={rolled ? 'rolled' : undefined}>
      <div className="table-row">
        <input
          type="number"
          aria-label={`Row ${number} from`}
          value={row.min || ''}
          placeholder="0"
          onChange={({ target }) => edit({ min: whole(target.value) })}
        />
        <input
          type="number"
          aria-label={`Row ${number} to`}
          placeholder="up"
          value={row.max ?? ''}
          onChange={({ target }) => edit({ max: target.value ? whole(target.value) : null })}
        />
        <input
          aria-label={`Row ${number} name`}
          placeholder="Name"
          value={row.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        <input
          aria-label={`Row ${number} text`}
          placeholder="What happens"
          title={row.text}
          value={row.text}
          onChange={({ target }) => edit({ text: target.value })}
        />
        <small>{chance === undefined ? '' : percent(chance)}</small>
        <button
          type="button"
          className={`small ${hasConsequences(row) ? '' : 'quiet'}`}
          aria-expanded={open}
          aria-label={`Row ${number} consequences`}
          title="Damage, timers and other effects"
          onClick={() => setOpen(!open)}
        >
          {hasConsequences(row) ? 'Effects' : 'Add'} <ChevronDown />
        </button>
        <button
          type="button"
          className="quiet small icon"
          aria-label={`Delete row ${number}`}
          onClick={() => onChange(null)}
        >
          <Trash2 />
        </button>
      </div>
      {open && <Consequences row={row} game={game} saves={saves} edit={edit} />}
    </li>
  )
}
