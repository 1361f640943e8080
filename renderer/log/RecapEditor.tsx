import { MESSAGE_LENGTH } from '../../shared/formats'
import type { RecapView } from '../../shared/ipc/log'
import { LIMITS } from '../../shared/limits'
import { plural } from '../../shared/text'
import { call } from '../app/bridge'
import { runIntent } from '../app/intents'
import { useQuery } from '../app/queries'
import { closeDialog } from '../app/state'
import { useAttempt } from '../forms/use-attempt'
import { useDraft } from '../forms/use-draft'
import { Alert } from '../ui/Alert'
import { Dialog } from '../ui/Dialog'
import { BillingButtons } from './BillingButtons'
import './recap-editor.css'

function Sources({ session, inUse }: { session: number; inUse: boolean }) {
  const sources = useQuery('log:recapSources', session)
  return (
    <div className="stack">
      <small>
        {inUse ? 'Star what it must tell, and drop what it must not.' : 'Stars and drops do not change your own words.'}
      </small>
      <ul className="recap-sources" aria-label="Entries">
        {sources?.lines.map(({ n, text, billing }) => (
          <li key={n} className={billing}>
            <span className="grow">{text}</span>
            <BillingButtons n={n} billing={billing} of={text} />
          </li>
        ))}
        {sources && sources.more > 0 && <li>The log screen has {sources.more} more.</li>}
      </ul>
    </div>
  )
}

export function RecapEditor({ first }: { first: RecapView }) {
  const { session, name, paragraphs, edited } = useQuery('log:recap', first.session) ?? first
  const { draft, edit, status } = useDraft(`recap ${session}`, { text: paragraphs.join('\n\n') }, () => 'a recap')
  const { error, attempt } = useAttempt()
  const length = `## ${name}\n${draft.text}`.length

  async function save(text: string | null): Promise<boolean> {
    const saved = await attempt(() => call('log:editRecap', { session, text }))
    if (saved) status.discard()
    return Boolean(saved)
  }

  async function finish() {
    if (status.changed && !(await save(draft.text))) return
    closeDialog()
    await runIntent({ show: 'recap', session })
  }

  const footer = (
    <>
      <small className="grow">
        {plural(length, 'character')}
        {length > MESSAGE_LENGTH && ', which is more than one Discord message'}
      </small>
      <button type="button" disabled={!edited && !status.changed} onClick={() => void save(null)}>
        Start again from the log
      </button>
      <button className="primary">{status.changed ? 'Save the recap' : 'Done'}</button>
    </>
  )
  return (
    <Dialog title="Edit the players’ recap" subtitle={name} width="wide" footer={footer} onSubmit={finish}>
      <div className="recap-editor">
        <div className="stack">
          <small>This is the players’ edition. They read it exactly as you write it, so keep secrets out.</small>
          <textarea
            aria-label="The players’ recap"
            maxLength={LIMITS.text}
            value={draft.text}
            onChange={({ target }) => edit({ text: target.value })}
          />
        </div>
        <Sources session={session} inUse={!edited && !status.changed} />
      </div>
      <Alert message={error} />
    </Dialog>
  )
}
