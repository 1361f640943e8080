import type { Action } from '../../shared/commands'
import type { Trouble } from '../../shared/views'
import { call } from '../app/bridge'
import { showOutcome } from '../app/feedback'
import { runAction } from '../app/intents'
import { BackupOffer } from '../start/BackupOffer'
import { Alert } from '../ui/Alert'

const REMEDIES = {
  reload: 'Reload',
  moveToCopy: 'Save a copy…',
  restoreNewer: 'Restore the newer one',
  keepOlder: 'Keep this one',
}

interface Props {
  refused: { error: string; retry?: Action } | null
  trouble: Trouble | null
  onRetry(): void
}

/** Why something was not done, with the ways forward. Trouble with the file stays until a save succeeds. */
export function Refusal({ refused, trouble, onRetry }: Props) {
  const { retry } = refused ?? {}
  return (
    <Alert message={refused?.error ?? trouble?.message}>
      <BackupOffer alert={refused?.error} />
      {retry && (
        <button
          onClick={() => {
            onRetry()
            runAction(retry)
          }}
        >
          {retry.label}
        </button>
      )}
      {trouble?.remedies.map((remedy) => (
        <button key={remedy} onClick={() => void call('campaign:do', remedy).then(showOutcome)}>
          {REMEDIES[remedy]}
        </button>
      ))}
    </Alert>
  )
}
