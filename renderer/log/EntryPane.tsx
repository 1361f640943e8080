import type { LogRow } from '../../shared/ipc/log'
import { call } from '../app/bridge'
import { runIntent } from '../app/intents'
import { showOutcome } from '../app/feedback'
import { openDialog } from '../app/state'
import { TextInput } from '../forms/inputs'
import { useDraft } from '../forms/use-draft'
import { BillingButtons } from './BillingButtons'

export const EntryMarks = ({ entry: { withheld, override, undone, struck, billing } }: { entry: LogRow }) => (
  <>
    {billing && <span className={`badge ${billing}`}>{billing} </span>}
    {withheld && <span className="badge">secret </span>}
    {override && <span className="badge warning">GM’s ruling </span>}
    {undone && <span className="badge">undone </span>}
    {struck && <span className="badge danger">corrected </span>}
  </>
)

export function EntryPane({ entry }: { entry: LogRow }) {
  const { n, kind, title, outcome, lines, secret, session } = entry
  const { draft, edit: revise, status } = useDraft(`entry ${n}`, { text: title }, () => 'a note')
  const { text } = draft
  const edit = (changes: { text: string } | { secret: boolean }) =>
    void call('log:edit', { n, ...changes }).then(showOutcome)

  async function correct() {
    const correction = await call('log:correction', n)
    if (correction) openDialog({ kind: 'correction', entry, correction })
  }

  return (
    <div className="panel stack entry-pane" data-tone={outcome?.tone}>
      <div className="row">
        <small className="grow">
          Session {session} · {entry.time}
        </small>
        <EntryMarks entry={entry} />
      </div>
      {kind === 'note' ? (
        <TextInput label="Note" long value={text} onChange={(next) => revise({ text: next })} />
      ) : (
        <h2>{title}</h2>
      )}
      {outcome && <p className="outcome">{outcome.label}</p>}
      <ul>
        {lines.map((line, index) => (
          <li key={index} className={line.type}>
            {line.time && <small>{line.time} </small>}
            {line.text}
          </li>
        ))}
      </ul>
      <div className="row">
        {kind === 'note' && (
          <button
            className="primary"
            disabled={!status.changed}
            onClick={() => {
              status.forget()
              edit({ text })
            }}
          >
            Save the note
          </button>
        )}
        <button onClick={() => edit({ secret: !secret })}>{secret ? 'Make it public' : 'Mark it secret'}</button>
        {!entry.undone && !entry.struck && kind !== 'session' && (
          <button onClick={() => void correct()}>Correct…</button>
        )}
      </div>
      <div className="row">
        {!entry.undone && !entry.struck && kind !== 'setup' && <BillingButtons n={n} billing={entry.billing} />}
        <button onClick={() => void runIntent({ show: 'recap', session })}>Show the recap</button>
      </div>
    </div>
  )
}
