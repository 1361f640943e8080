import type { EntryView } from '../../shared/views'
import { call } from '../app/bridge'
import { follow } from '../app/intents'
import { announce, overlay } from '../app/state'
import { TextInput } from '../forms/inputs'
import { useDraft } from '../forms/use-draft'
import { CorrectionDialog } from './CorrectionDialog'

export const EntryMarks = ({ entry: { secret, override, undone, struck } }: { entry: EntryView }) => (
  <>
    {secret && <span className="badge">secret </span>}
    {override && <span className="badge warning">override </span>}
    {undone && <span className="badge">undone </span>}
    {struck && <span className="badge danger">corrected </span>}
  </>
)

export function EntryPane({ entry }: { entry: EntryView }) {
  const { n, kind, title, outcome, lines, secret, session } = entry
  const {
    draft: { text },
    edit: revise,
    work,
  } = useDraft({ n, text: title })
  const edit = (changes: { text: string } | { secret: boolean }) =>
    void call('log:edit', { n, ...changes }).then(announce)

  async function correct() {
    const correction = await call('log:correction', n)
    overlay.set(correction && <CorrectionDialog entry={entry} correction={correction} />)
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
            disabled={!work.changed}
            onClick={() => {
              work.forget()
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
        {kind === 'session' && <button onClick={() => void follow({ show: 'recap', session })}>Show the recap</button>}
      </div>
    </div>
  )
}
