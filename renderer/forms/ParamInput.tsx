import { useState } from 'react'
import type { Args, FormView, Param } from '../../shared/commands'
import type { Option, Values } from '../../shared/fields'
import { Checkbox, Checkboxes, FieldInputs, ListInput, NumberInput, Select, TextInput } from './inputs'

const PLACEHOLDERS: Partial<Record<Param['type'], string>> = {
  span: '3r, 10m, 2h, 1d',
  duration: '10m, 1d6 hours, scene, permanent',
}

interface Props {
  param: Param
  form: FormView
  value: Args[string] | undefined
  onChange(value: Args[string]): void
}

/** The fields of a character, a spell or the house rules. Only those that are changed are sent. */
function ValuesInput({ form, changed, onChange }: { form: FormView; changed: Values; onChange(values: Values): void }) {
  const offersHp = form.takesExtras && !form.fields.some(({ key }) => key === 'hp')
  const [extra, setExtra] = useState<[name: string, value: number | '']>([offersHp ? 'HP' : '', ''])
  function editExtra(name: string, value: number | '') {
    const others = Object.entries(changed).filter(([key]) => key !== extra[0].trim().toLowerCase())
    setExtra([name, value])
    onChange(Object.fromEntries(name.trim() && value !== '' ? [...others, [name.trim().toLowerCase(), value]] : others))
  }
  return (
    <>
      {form.takesExtras && (
        <>
          <TextInput label="A number to track" value={extra[0]} onChange={(name) => editExtra(name, extra[1])} />
          <NumberInput label="Its value" value={extra[1]} onChange={(value) => editExtra(extra[0], value)} />
        </>
      )}
      <FieldInputs
        fields={form.fields}
        values={{ ...form.values, ...changed }}
        onChange={(key, value) => onChange({ ...changed, [key]: value })}
      />
    </>
  )
}

function TargetsInput({
  label,
  options,
  value,
  onChange,
}: {
  label: string
  options: Option[]
  value: string[]
  onChange(names: string[]): void
}) {
  const onBoard = options.map((option) => ({ ...option, id: option.label }))
  const isOnBoard = (name: string) => onBoard.some(({ id }) => id === name)
  const [ticked, setTicked] = useState(value.filter(isOnBoard))
  const others = value.filter((name) => !ticked.includes(name))
  function tick(names: string[]) {
    setTicked(names)
    onChange([...names, ...others])
  }
  return (
    <>
      <Checkboxes label={label} options={onBoard} value={ticked} onChange={tick} />
      <ListInput
        label="Others, who are not on the board"
        value={others}
        onChange={(names) => onChange([...ticked, ...names])}
      />
    </>
  )
}

export function ParamInput({ param, form, value, onChange }: Props) {
  const common = { label: param.label, onChange }
  const options = form.options[param.key] ?? []
  const text = typeof value === 'string' ? value : ''
  const list = Array.isArray(value) ? value : []
  switch (param.type) {
    case 'flag':
      return <Checkbox {...common} size="whole" value={value === true} />
    case 'number':
      return (
        <NumberInput
          {...common}
          size={undefined}
          min={param.min ?? 0}
          max={param.max}
          value={typeof value === 'number' ? value : ''}
        />
      )
    case 'characters':
    case 'spells':
      return <Checkboxes {...common} options={options} value={list} />
    case 'targets':
      return <TargetsInput {...common} options={options} value={list} />
    case 'target':
      return <TextInput {...common} suggestions={options} value={text} />
    case 'text':
      return <TextInput {...common} size="whole" value={text} />
    case 'name':
    case 'span':
    case 'duration':
      return <TextInput {...common} placeholder={PLACEHOLDERS[param.type]} value={text} />
    case 'values':
      return (
        <ValuesInput
          form={form}
          changed={typeof value === 'object' && !Array.isArray(value) ? value : {}}
          onChange={onChange}
        />
      )
    default:
      return (
        <Select
          {...common}
          options={options}
          value={text}
          none={!param.optional ? 'Choose…' : param.type === 'game' ? 'None: a non-caster' : 'None'}
        />
      )
  }
}
