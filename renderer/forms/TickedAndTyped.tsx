import { useState } from 'react'
import type { Choice } from '../../shared/commands'
import { ListInput } from './inputs'
import { Ticks } from './Ticks'

interface Props {
  label: string
  hint?: string
  othersLabel: string
  choices: Choice[]
  value: string[]
  onChange(items: string[]): void
}

type Parts = { ticked: string[]; typed: string[] }

const joined = ({ ticked, typed }: Parts) => [...new Set([...ticked, ...typed])]

/** One list, part ticked and part typed. A word on its way to being longer stays typed, though it spells an option. */
export function TickedAndTyped({ label, hint, othersLabel, choices, value, onChange }: Props) {
  const [entered, setEntered] = useState<Parts | null>(null)
  const isOption = (item: string) => choices.some(({ id }) => id === item)
  const sorted = { ticked: value.filter(isOption), typed: value.filter((item) => !isOption(item)) }
  const parts = entered && String(joined(entered)) === String(value) ? entered : sorted

  function edit(changes: Partial<Parts>) {
    const next = { ...parts, ...changes }
    setEntered(next)
    onChange(joined(next))
  }

  return (
    <>
      <Ticks label={label} hint={hint} choices={choices} value={parts.ticked} onChange={(ticked) => edit({ ticked })} />
      <ListInput
        label={othersLabel}
        size="whole"
        placeholder="Put commas between several"
        value={parts.typed}
        onChange={(typed) => edit({ typed })}
      />
    </>
  )
}
