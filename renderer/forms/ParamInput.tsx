import type { Args, Choice, FormInput } from '../../shared/commands'
import { Checkbox, NumberInput, Select, TextInput } from './inputs'
import { SpellPicker } from './SpellPicker'
import { TickedAndTyped } from './TickedAndTyped'
import { Ticks } from './Ticks'

interface Props {
  input: FormInput
  choices: Choice[]
  value: Args[string] | undefined
  onChange(value: Args[string]): void
}

export const picksSpells = ({ type, of }: FormInput): boolean => type === 'spells' || of === 'unknown'

export function ParamInput({ input, choices, value, onChange }: Props) {
  const { label, hint, placeholder, presets } = input
  const common = { label, hint, onChange }
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : ''
  const list = Array.isArray(value) ? value : [text].filter(Boolean)
  const spells = { ...common, choices, fromLibrary: input.of === 'unknown' }
  if (input.type === 'spells') return <SpellPicker {...spells} value={list} />
  if (picksSpells(input)) return <SpellPicker {...spells} single value={list} onChange={([id = '']) => onChange(id)} />
  if (input.type === 'characters' || input.among === 'affected')
    return <Ticks {...common} choices={choices} ordered={input.ordered} value={list} />
  switch (input.type) {
    case 'flag':
      return <Checkbox {...common} value={value === true} />
    case 'number':
      return (
        <NumberInput
          {...common}
          size={label.length > 16 ? undefined : 'short'}
          placeholder={placeholder}
          min={input.min ?? 0}
          max={input.max}
          value={typeof value === 'number' ? value : ''}
        />
      )
    case 'targets':
      return <TickedAndTyped {...common} othersLabel="Or someone not on the board" choices={choices} value={list} />
    case 'target':
      return <TextInput {...common} size="whole" presets={choices.map(({ id }) => id)} value={text} />
    case 'text':
    case 'name':
    case 'amount':
    case 'span':
    case 'duration': {
      const size = input.type === 'text' && !presets ? 'whole' : undefined
      return <TextInput {...common} size={size} placeholder={placeholder} presets={presets} value={text} />
    }
    default: {
      const none = input.none ?? (input.optional ? 'None' : 'Choose…')
      // An option that means the same as choosing nothing is listed once.
      const options = choices.filter((choice) => choice.label !== none)
      return <Select {...common} options={options} value={text} none={input.optional || !text ? none : undefined} />
    }
  }
}
