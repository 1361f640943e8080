import { useState } from 'react'
import { wordValue, type Value } from '../../shared/fields'
import type { Correction } from '../../shared/ipc/log'
import type { EntryView } from '../../shared/views'
import { call } from '../app/bridge'
import { closeDialog } from '../app/state'
import { Checkbox } from '../forms/inputs'
import { useAttempt } from '../forms/use-attempt'
import { Alert } from '../ui/Alert'
import { CancelButton, Dialog } from '../ui/Dialog'

export function CorrectionDialog({ entry, correction }: { entry: EntryView; correction: Correction }) {
  const [changes, setChanges] = useState(correction.changes.map((change) => ({ ...change, taken: true })))
  const [reversals, setReversals] = useState(correction.reversals.map(({ id }) => id))
  const { error, attempt } = useAttempt()
  const revise = (index: number, revision: { taken: boolean } | { to: Value }) =>
    setChanges(changes.map((change, place) => (place === index ? { ...change, ...revision } : change)))

  async function submit() {
    const taken = changes.filter((change) => change.taken).map(({ who, key, to }) => ({ who, key, to }))
    if (await attempt(() => call('log:correct', { n: entry.n, changes: taken, reversals }))) closeDialog()
  }

  const footer = (
    <>
      <CancelButton />
      <button className="primary">Strike it through</button>
    </>
  )
  return (
    <Dialog title="Correct an entry" subtitle={`${entry.time}. ${entry.title}`} footer={footer} onSubmit={submit}>
      <p>
        The entry is struck through, and all that came after it stands.{' '}
        {changes.length + correction.reversals.length > 0
          ? 'These are set as one override:'
          : 'Nothing that it did is left to reverse.'}
      </p>
      <div className="reversals">
        {changes.map(({ label, now, to, taken }, index) => (
          <div key={index} className="row">
            <Checkbox label={label} value={taken} onChange={(on) => revise(index, { taken: on })} />
            <span className="soft">{wordValue(now)} →</span>
            {typeof now === 'number' ? (
              <input
                type="number"
                aria-label={`New value of ${label}`}
                value={String(to)}
                onChange={({ target }) => revise(index, { to: target.value && Number(target.value) })}
              />
            ) : (
              <b>{wordValue(to)}</b>
            )}
          </div>
        ))}
        {correction.reversals.map(({ id, label }) => (
          <Checkbox
            key={id}
            label={label}
            value={reversals.includes(id)}
            onChange={(on) => setReversals(on ? [...reversals, id] : reversals.filter((each) => each !== id))}
          />
        ))}
      </div>
      {correction.kept.map((line) => (
        <small key={line}>{line}</small>
      ))}
      <Alert message={error} />
    </Dialog>
  )
}
