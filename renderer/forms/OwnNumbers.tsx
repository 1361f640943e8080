import { Plus } from 'lucide-react'
import { useState } from 'react'
import type { Field, Values } from '../../shared/fields'
import { fold } from '../../shared/text'
import { NumberInput, TextInput } from './inputs'

export interface OwnNumber {
  name: string
  value: number | ''
}

const BLANK: OwnNumber = { name: '', value: '' }

const isStarted = ({ name, value }: OwnNumber) => name.trim() !== '' || value !== ''
const keyOf = ({ name }: OwnNumber) => name.trim().toLowerCase()

/** The GM's own numbers as they are typed, what they come to, and why they cannot yet be saved. */
export function useOwnNumbers(fields: Field[]) {
  const [rows, setRows] = useState([BLANK])
  const started = rows.filter(isStarted)
  const isTaken = (row: OwnNumber, index: number) =>
    started.findIndex((other) => keyOf(other) === keyOf(row)) < index ||
    fields.some(({ key, label }) => [key, label].map(fold).includes(fold(row.name)))
  const taken = started.find(isTaken)
  const half = started.find((row) => !keyOf(row) || row.value === '')
  const values: Values = Object.fromEntries(
    started.filter((row) => keyOf(row) && row.value !== '').map((row) => [keyOf(row), row.value]),
  )
  const problem =
    (half && 'A number of your own needs both a name and a value.') ??
    (taken && `${taken.name.trim()} already has a box.`)
  return { rows, setRows, values, problem }
}

export function OwnNumbers({ rows, onChange }: { rows: OwnNumber[]; onChange(rows: OwnNumber[]): void }) {
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} className="fields whole">
          <TextInput
            label="A number of your own"
            placeholder="Such as Torches, or Sanity"
            value={row.name}
            onChange={(name) => onChange(rows.with(index, { ...row, name }))}
          />
          <NumberInput
            label="Its value"
            value={row.value}
            onChange={(value) => onChange(rows.with(index, { ...row, value }))}
          />
          {index === rows.length - 1 && (
            <button type="button" className="quiet beside" onClick={() => onChange([...rows, BLANK])}>
              <Plus /> Another
            </button>
          )}
        </div>
      ))}
    </>
  )
}
