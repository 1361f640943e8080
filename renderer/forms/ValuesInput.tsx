import { useState } from 'react'
import type { FormView } from '../../shared/commands'
import type { Values } from '../../shared/fields'
import { FieldInputs, NumberInput, TextInput } from './inputs'

interface Props {
  form: FormView
  changed: Values
  onChange(values: Values): void
}

const keyOf = (name: string) => name.trim().toLowerCase()

/** A number of the GM's own naming. Once it has a name, what is shown is read from what will be sent. */
function ExtraNumber({ form, changed, onChange }: Props) {
  const [typedName, setTypedName] = useState<string>()
  const [unnamedValue, setUnnamedValue] = useState<number | ''>('')
  const isField = (key: string) => form.fields.some((field) => field.key === key)
  const isUsable = (name: string) => keyOf(name) !== '' && !isField(keyOf(name))
  const sentKey = Object.keys(changed).find((key) => !isField(key))
  const ownName = typedName ?? (isField('hp') ? '' : 'HP')
  const name = sentKey === undefined || sentKey === keyOf(ownName) ? ownName : sentKey
  const waitingValue = isUsable(name) ? '' : unnamedValue
  const value = sentKey === undefined ? waitingValue : Number(changed[sentKey])

  function edit(nextName: string, nextValue: number | '') {
    const others = Object.fromEntries(Object.entries(changed).filter(([key]) => key !== sentKey))
    if (nextName !== name) setTypedName(nextName)
    setUnnamedValue(isUsable(nextName) ? '' : nextValue)
    onChange(isUsable(nextName) && nextValue !== '' ? { ...others, [keyOf(nextName)]: nextValue } : others)
  }

  const hint = isField(keyOf(name)) ? 'That has its own box below, so set it there.' : undefined
  return (
    <>
      <TextInput label="A number to track" hint={hint} value={name} onChange={(next) => edit(next, value)} />
      <NumberInput label="Its value" value={value} onChange={(next) => edit(name, next)} />
    </>
  )
}

/** The fields of a character, a spell or the house rules. Only those that are changed are sent. */
export function ValuesInput({ form, changed, onChange }: Props) {
  return (
    <>
      {form.takesExtras && <ExtraNumber form={form} changed={changed} onChange={onChange} />}
      <FieldInputs
        fields={form.fields}
        values={{ ...form.values, ...changed }}
        onChange={(key, value) => onChange({ ...changed, [key]: value })}
      />
    </>
  )
}
