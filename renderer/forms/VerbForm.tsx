import { useState } from 'react'
import type { Args, Command, FormView, Param } from '../../shared/commands'
import { call } from '../app/bridge'
import { handleReply } from '../app/intents'
import { useQuery } from '../app/queries'
import { closeDialog } from '../app/state'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { ParamInput } from './ParamInput'
import { useAttempt } from './use-attempt'

/** Another character or game has other spells and fields, so what was chosen among the old ones is dropped. */
function withArgument(args: Args, params: Param[], key: string, value: Args[string]): Args {
  const dependents = key === 'who' || key === 'game' ? params.filter(({ of }) => of).map((param) => param.key) : []
  return { ...Object.fromEntries(Object.entries(args).filter(([each]) => !dependents.includes(each))), [key]: value }
}

/** Any verb as a form, drawn from the params that it declares. */
export function VerbForm({ command, first }: { command: Command; first: FormView }) {
  const [args, setArgs] = useState(command.args)
  const { error, attempt, clear } = useAttempt()
  const form = useQuery('play:form', { verb: command.verb, args }) ?? first
  const { verb } = form
  // A form that has not been touched is not yet wrong.
  const preview = form.preview?.refused && args === command.args ? null : form.preview
  const opensOn = first.verb.params.find(({ key }) => !(key in command.args))?.key

  async function submit() {
    const reply = await attempt(() => call('play:command', { verb: verb.name, args }))
    if (!reply) return
    closeDialog()
    await handleReply(reply)
  }

  const footer = (
    <>
      <small className="grow clipped">
        Or type: <code>{verb.example}</code>
      </small>
      <CancelButton />
      <button className="primary">{verb.name === 'set' ? 'Save' : verb.title}</button>
    </>
  )
  return (
    <Dialog title={verb.title} subtitle={verb.summary} footer={footer} onSubmit={submit}>
      <div className="fields">
        {verb.params.map((param) => (
          <div key={param.key} className="param" data-opens={param.key === opensOn || undefined}>
            <ParamInput
              param={param}
              form={form}
              value={args[param.key]}
              onChange={(value) => {
                clear()
                setArgs(withArgument(args, verb.params, param.key, value))
              }}
            />
          </div>
        ))}
      </div>
      <Alert message={error} />
      {!error && (
        <div className={`preview form-preview ${preview?.refused ? 'refused' : ''}`}>
          {[preview?.text, ...(preview?.details ?? [])].map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      )}
    </Dialog>
  )
}
