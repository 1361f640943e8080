import { useState } from 'react'
import type { Args, Command, FormView, Param } from '../../shared/commands'
import { call } from '../app/bridge'
import { handleReply } from '../app/intents'
import { useQuery } from '../app/queries'
import { closeDialog } from '../app/state'
import { overtakeLine } from '../dock/command-bar'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'
import { ParamInput } from './ParamInput'
import { useAttempt } from './use-attempt'

const subjectOf = ({ who, game }: Args) => `${who ?? ''} ${game ?? ''}`

/** Another character or game has other spells and fields, so what is chosen among them is kept for each apart. */
function useArguments(initial: Args) {
  const [args, setArgs] = useState(initial)
  const [bySubject, setBySubject] = useState<Record<string, Args>>({})

  function setArgument(params: Param[], key: string, value: Args[string]) {
    const next = { ...args, [key]: value }
    if (subjectOf(next) === subjectOf(args)) return setArgs(next)
    const depends = ([name]: [string, unknown]) => params.some((param) => param.key === name && param.of)
    const entries = Object.entries(next)
    setBySubject({ ...bySubject, [subjectOf(args)]: Object.fromEntries(entries.filter(depends)) })
    setArgs({ ...Object.fromEntries(entries.filter((entry) => !depends(entry))), ...bySubject[subjectOf(next)] })
  }

  return { args, setArgument }
}

/** Any verb as a form, drawn from the params that it declares. */
export function VerbForm({ command, first }: { command: Command; first: FormView }) {
  const { args, setArgument } = useArguments(command.args)
  const { error, attempt, clear } = useAttempt()
  const form = useQuery('play:form', { verb: command.verb, args }) ?? first
  const { verb } = form
  // A form that has not been touched is not yet wrong.
  const preview = form.preview?.refused && args === command.args ? null : form.preview
  const opensOn = first.verb.params.find(({ key }) => !(key in command.args))?.key

  async function submit() {
    overtakeLine()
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
                setArgument(verb.params, param.key, value)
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
