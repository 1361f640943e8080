import { useState, type KeyboardEvent } from 'react'
import { defaultsOf, type Values } from '../../shared/fields'
import type { RuleGroup } from '../../shared/ipc/library'
import { call } from '../app/bridge'
import { useQuery } from '../app/queries'
import { focusCommandBar } from '../dock/command-bar'
import { FieldInput } from '../forms/inputs'
import { useDraft } from '../forms/use-draft'
import { showOutcome } from '../app/feedback'

const commandFor = (values: Values) => ({ verb: 'calendar', args: { values } })

/** The first day names a month, so the boxes are saved together, once they agree. Until then what is typed waits. */
export function CalendarGroup({ fields, values }: Pick<RuleGroup, 'fields' | 'values'>) {
  const { draft, edit, status } = useDraft('calendar', values, () => 'the calendar')
  const today = useQuery('play:form', commandFor(draft))?.preview
  const [seen, setSeen] = useState(values)
  if (seen !== values) {
    setSeen(values)
    // What has been saved is no longer a draft, so that an undo shows through.
    if (!status.changed) status.discard()
  }
  const isSet = Object.values(values).some((value) => String(value))

  async function save(next: Values) {
    const { preview } = (await call('play:form', commandFor(next))) ?? {}
    if (preview?.refused) return
    const reply = await call('play:command', commandFor(next))
    if (reply.ok) status.forget()
    else showOutcome(reply)
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'Escape') status.discard()
    if (key === 'Enter') focusCommandBar()
  }

  function countDays() {
    status.discard()
    void save(defaultsOf(fields))
  }

  return (
    <>
      <div className="stack" onBlur={() => status.changed && void save(draft)} onKeyDown={onKeyDown}>
        {fields.map((field) => (
          <FieldInput
            key={field.key}
            field={field}
            size="whole"
            value={draft[field.key]}
            onChange={(value) => edit({ [field.key]: value })}
          />
        ))}
      </div>
      <div className="row">
        <p className={`today grow ${today?.refused ? 'refused' : ''}`} role="status" aria-label="Today">
          {today?.refused ? `Not saved yet. ${today.text}` : today?.text}
        </p>
        {isSet && (
          <button className="quiet small" onClick={countDays}>
            Just count the days
          </button>
        )}
      </div>
    </>
  )
}
