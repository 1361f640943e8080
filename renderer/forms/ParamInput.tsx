import type { Args, FormView, Param } from '../../shared/commands'
import { Checkbox, Checkboxes, NumberInput, Select, TextInput } from './inputs'
import { TickedAndTyped } from './TickedAndTyped'
import { ValuesInput } from './ValuesInput'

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
      return (
        <TickedAndTyped
          {...common}
          othersLabel="Others, who are not on the board"
          options={options.map(({ label }) => ({ id: label, label }))}
          value={list}
        />
      )
    case 'target':
      return <TextInput {...common} suggestions={options} value={text} />
    case 'text':
      return <TextInput {...common} size="whole" value={text} />
    case 'name':
    case 'amount':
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
