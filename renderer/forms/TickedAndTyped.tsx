import { useState } from 'react'
import type { Option } from '../../shared/fields'
import { Checkboxes, ListInput } from './inputs'

interface Props {
  label: string
  othersLabel: string
  options: (Option & { hint?: string })[]
  value: string[]
  onChange(items: string[]): void
}

type Parts = { ticked: string[]; typed: string[] }

const joined = ({ ticked, typed }: Parts) => [...new Set([...ticked, ...typed])]

/** One list, part ticked and part typed. A word on its way to being longer stays typed, though it spells an option. */
export function TickedAndTyped({ label, othersLabel, options, value, onChange }: Props) {
  const [entered, setEntered] = useState<Parts | null>(null)
  const isOption = (item: string) => options.some(({ id }) => id === item)
  const sorted = { ticked: value.filter(isOption), typed: value.filter((item) => !isOption(item)) }
  const parts = entered && String(joined(entered)) === String(value) ? entered : sorted

  function edit(changes: Partial<Parts>) {
    const next = { ...parts, ...changes }
    setEntered(next)
    onChange(joined(next))
  }

  return (
    <>
      <Checkboxes label={label} options={options} value={parts.ticked} onChange={(ticked) => edit({ ticked })} />
      <ListInput label={othersLabel} size="whole" value={parts.typed} onChange={(typed) => edit({ typed })} />
    </>
  )
}
