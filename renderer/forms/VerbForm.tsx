import { useState } from 'react'
import type { Args, Command, FormInput, FormView } from '../../shared/commands'
import type { Field, Value, Values } from '../../shared/fields'
import type { Reply } from '../../shared/ipc/play'
import { fail } from '../../shared/result'
import { call } from '../app/bridge'
import { handleReply } from '../app/intents'
import { useQuery } from '../app/queries'
import { closeDialog } from '../app/state'
import { overtakeLine } from '../dock/command-bar'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { FormPreview } from './FormPreview'
import { FieldInputs } from './inputs'
import { OwnNumbers, useOwnNumbers } from './OwnNumbers'
import { ParamInput, picksSpells } from './ParamInput'
import { useArguments } from './use-arguments'
import { useAttempt } from './use-attempt'

/** On a character's sheet: scores that nobody has asked for, lists, and states that have their own buttons. */
function isRare({ takesExtras, fields, values }: FormView, field: Field): boolean {
  if (!takesExtras) return false
  const isOnlyNumber = fields.every((other) => other === field || other.type !== 'number')
  if (field.asked) return !(field.key in values) && !isOnlyNumber
  return field.type === 'list' || (field.type === 'toggle' && Boolean(field.running))
}

/** Any verb as a form, drawn from the params that it declares. */
export function VerbForm({ first, title }: { first: FormView; title?: string }) {
  const { args, setArgument } = useArguments(first.args)
  const [fields, setFields] = useState(first.fields)
  const own = useOwnNumbers(fields)
  const { error, failure, attempt, clear } = useAttempt()
  const changed = (args.values ?? {}) as Values
  const commandWith = (values: Values) => ({
    verb: first.verb.name,
    args: { ...args, values: { ...values, ...own.values } },
  })
  const form = useQuery('play:form', commandWith(changed)) ?? first
  const inSight = Object.entries(changed).filter(([key]) => form.fields.some((field) => field.key === key))
  if (form.fields !== fields) setFields(form.fields)
  const { verb, inputs } = form
  const holder = inputs.find(({ type }) => type === 'values')
  const opensOn = first.inputs.find(({ key, type, tucked }) => !tucked && type !== 'flag' && !(key in first.args))?.key

  async function send(sent: Command) {
    overtakeLine()
    const reply = await attempt(async (): Promise<Reply> =>
      own.problem ? fail(own.problem) : call('play:submit', sent),
    )
    if (!reply) return
    closeDialog()
    await handleReply(reply)
  }

  function edit(input: FormInput, value: Args[string]) {
    clear()
    setArgument(inputs, input, value)
  }

  function editField(key: string, value: Value) {
    const next = { ...changed, [key]: value }
    if (value === '' && !(key in form.values)) delete next[key]
    if (holder) edit(holder, next)
  }

  const part = (tucked: boolean) => [
    ...inputs
      .filter((input) => input !== holder && Boolean(input.tucked) === tucked)
      .map((input) => (
        <div key={input.key} className="param" data-opens={input.key === opensOn || undefined}>
          <ParamInput
            input={input}
            choices={form.options[input.key] ?? []}
            value={args[input.key]}
            onChange={(value) => edit(input, value)}
          />
        </div>
      )),
    holder && (
      <FieldInputs
        key={holder.key}
        fields={form.fields.filter((field) => isRare(form, field) === tucked)}
        values={{ ...form.values, ...changed }}
        onChange={editField}
      />
    ),
  ]
  const hasSheet = holder && form.takesExtras
  const filledIn = [
    ...inputs.filter(({ key, tucked }) => tucked && String(args[key] || '')),
    ...form.fields.filter((field) => isRare(form, field) && field.key in changed),
    ...Object.keys(own.values),
  ].length

  const retry = failure?.retry
  const footer = (
    <>
      {error ? (
        <Alert message={error}>
          {retry && (
            <button type="button" onClick={() => void send(retry.command)}>
              {retry.label}
            </button>
          )}
        </Alert>
      ) : (
        <FormPreview preview={form.preview} />
      )}
      <CancelButton />
      <button className="primary">{title ?? form.button}</button>
    </>
  )
  return (
    <Dialog
      title={title ?? verb.title}
      subtitle={form.intro}
      width={inputs.some(picksSpells) ? 'wide' : undefined}
      footer={<div className="form-foot row grow">{footer}</div>}
      onSubmit={() => send(commandWith(Object.fromEntries(inSight)))}
    >
      <div className="fields">{part(false)}</div>
      {(hasSheet || inputs.some(({ tucked }) => tucked)) && (
        <details className="more">
          <summary>
            {hasSheet ? 'More: other scores, equipment, and numbers of your own' : 'More'}
            {filledIn > 0 && <span className="badge">{filledIn} filled in</span>}
          </summary>
          <div className="fields">
            {part(true)}
            {hasSheet && (
              <OwnNumbers
                rows={own.rows}
                onChange={(rows) => {
                  clear()
                  own.setRows(rows)
                }}
              />
            )}
          </div>
        </details>
      )}
    </Dialog>
  )
}
