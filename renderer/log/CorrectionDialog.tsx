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
  const [endings, setEndings] = useState(correction.endings.map(({ id }) => id))
  const { error, attempt } = useAttempt()
  const revise = (index: number, revision: { taken: boolean } | { to: Value }) =>
    setChanges(changes.map((change, place) => (place === index ? { ...change, ...revision } : change)))

  async function submit() {
    const taken = changes.filter((change) => change.taken).map(({ who, key, to }) => ({ who, key, to }))
    if (await attempt(() => call('log:correct', { n: entry.n, changes: taken, endings }))) closeDialog()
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
        {changes.length + correction.endings.length > 0
          ? 'These are set as one override:'
          : 'It has no consequence left to reverse.'}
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
        {correction.endings.map(({ id, label }) => (
          <Checkbox
            key={id}
            label={`End ${label}`}
            value={endings.includes(id)}
            onChange={(on) => setEndings(on ? [...endings, id] : endings.filter((each) => each !== id))}
          />
        ))}
      </div>
      {correction.kept.length > 0 && <small>{correction.kept.join(' ')}</small>}
      <Alert message={error} />
    </Dialog>
  )
}
