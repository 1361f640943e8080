import { ChevronDown, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { Option } from '../../shared/fields'
import type { Row } from '../../shared/library'
import { percent } from '../../shared/text'
import { Checkbox, Checkboxes, NumberInput, Select, TextInput } from '../forms/inputs'

const RETARGETS = [
  { id: 'ally', label: 'A random ally' },
  { id: 'caster', label: 'The caster' },
]
const REROLLS = [
  { id: '1', label: 'Once more' },
  { id: '2', label: 'Twice more' },
  { id: '3', label: 'Three more times' },
]
const PHRASES = [
  ['damage', 'Damage', '1d6'],
  ['area', 'Also catches those within', '30 ft'],
  ['duration', 'Timer', '1d6 hours, scene, permanent'],
  ['every', 'Repeats every', '10m'],
  ['tickDamage', 'Damage each time', '1d6'],
  ['touchDamage', 'Damage by touch', '1d6'],
  ['alarm', 'When it ends, stops the clock with', 'The fiend arrives.'],
] as const

const hasConsequences = (row: Row) => Object.keys(row).some((key) => !['min', 'max', 'name', 'text'].includes(key))

function Consequences({ row, blocks, edit }: { row: Row; blocks: Option[]; edit(changes: Partial<Row>): void }) {
  return (
    <div className="fields consequence-fields">
      {PHRASES.map(([key, label, placeholder]) => (
        <TextInput
          key={key}
          label={label}
          placeholder={`e.g. ${placeholder}`}
          value={row[key] ?? ''}
          onChange={(text) => edit({ [key]: text || undefined })}
        />
      ))}
      <Select
        label="Turns the spell on"
        none="No one"
        options={RETARGETS}
        value={row.retarget ?? ''}
        onChange={(id) => edit({ retarget: (id || undefined) as Row['retarget'] })}
      />
      <Select
        label="Rolls again"
        none="No"
        options={REROLLS}
        value={String(row.rollAgain ?? '')}
        onChange={(id) => edit({ rollAgain: Number(id) || undefined })}
      />
      <TextInput
        label="Changes the number"
        placeholder="Its name on the card"
        value={row.adjust?.key ?? ''}
        onChange={(key) => edit({ adjust: key ? { key: key.toLowerCase(), by: row.adjust?.by ?? -1 } : undefined })}
      />
      {row.adjust && (
        <NumberInput
          label="By"
          value={row.adjust.by || ''}
          onChange={(by) => edit({ adjust: { key: row.adjust?.key ?? '', by: Math.trunc(Number(by)) } })}
        />
      )}
      <Checkboxes
        label="While the timer runs, there is no"
        options={blocks}
        value={row.blocks ?? []}
        onChange={(ids) => edit({ blocks: ids.length > 0 ? ids : undefined })}
      />
      <Checkbox
        label="A cast restarts the repeat"
        value={!!row.castRestartsTick}
        onChange={(on) => edit({ castRestartsTick: on || undefined })}
      />
      <Checkbox
        label="An item is lost"
        value={!!row.losesItem}
        onChange={(on) => edit({ losesItem: on || undefined })}
      />
      <Checkbox
        label="The caster is banished"
        value={!!row.banishes}
        onChange={(on) => edit({ banishes: on || undefined })}
      />
    </div>
  )
}

interface Props {
  row: Row
  blocks: Option[]
  number: number
  chance: number | undefined
  rolled: boolean | undefined
  /** `null` deletes the row. */
  onChange(row: Row | null): void
}

export function RowEditor({ row, blocks, number, chance, rolled, onChange }: Props) {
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
          title="Consequences"
          onClick={() => setOpen(!open)}
        >
          {hasConsequences(row) ? 'Effects' : 'None'} <ChevronDown />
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
      {open && <Consequences row={row} blocks={blocks} edit={edit} />}
    </li>
  )
}
