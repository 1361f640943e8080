import { useState, type KeyboardEvent } from 'react'
import type { Field, Value } from '../../shared/fields'
import { call } from '../app/bridge'
import { handleReply, runIntent } from '../app/intents'
import { useQuery } from '../app/queries'
import { useSignal } from '../app/signal'
import { view } from '../app/state'
import { focusCommandBar } from '../dock/command-bar'
import { FieldInput, Select } from '../forms/inputs'
import { accent } from '../ui/accent'
import { CalendarGroup } from './CalendarGroup'
import './settings.css'

const THEMES = [
  { id: 'dark', label: 'Dark, for a dim room' },
  { id: 'light', label: 'Light' },
]

/** A choice is saved as it is made, and a typed value when the GM leaves its box or presses Enter. Escape drops it. */
function HouseRule({ field, saved }: { field: Field; saved: Value | undefined }) {
  const [typed, setTyped] = useState<Value>()
  async function save(value: Value | undefined) {
    if (value !== undefined && String(value) !== String(saved))
      await handleReply(await call('play:command', { verb: 'rule', args: { values: { [field.key]: value } } }))
    setTyped(undefined)
  }
  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'Escape') setTyped(undefined)
    if (key === 'Enter') focusCommandBar()
  }
  return (
    <div onBlur={() => void save(typed)} onKeyDown={onKeyDown}>
      <FieldInput
        field={field}
        size="whole"
        value={typed ?? saved}
        onChange={field.type === 'choice' || field.type === 'toggle' ? save : setTyped}
      />
    </div>
  )
}

export function SettingsScreen() {
  const groups = useQuery('library:rules', null) ?? []
  const theme = useSignal(view)?.theme ?? 'dark'
  return (
    <div className="settings">
      <div>
        <h1>Settings</h1>
        <p className="soft">
          These are this campaign’s house rules. Changes are saved as you make them, and can be undone.
        </p>
      </div>
      <div className="setting-groups">
        {groups.map(({ title, hue, fields, values, isCalendar }) => (
          <div key={title} className="panel stack" {...accent(hue)}>
            <h2>{title}</h2>
            {isCalendar ? (
              <CalendarGroup fields={fields} values={values} />
            ) : (
              fields.map((field) => <HouseRule key={field.key} field={field} saved={values[field.key]} />)
            )}
          </div>
        ))}
      </div>
      <div className="panel computer">
        <h2>This computer</h2>
        <Select
          label="Theme"
          options={THEMES}
          value={theme}
          onChange={(next) => void call('app:theme', next === 'light' ? 'light' : 'dark')}
        />
        <button onClick={() => void runIntent({ show: 'players' })}>Set up the players’ screen…</button>
        <button onClick={() => void runIntent({ show: 'backups' })}>Backups…</button>
        <button onClick={() => void runIntent({ show: 'campaign' })}>Campaigns…</button>
      </div>
    </div>
  )
}
