import type { Action } from '../../shared/commands'
import type { Trouble } from '../../shared/views'
import { call } from '../app/bridge'
import { runAction } from '../app/intents'
import { showOutcome } from '../app/feedback'
import { Alert } from '../ui/Alert'

const REMEDIES = { reload: 'Reload', moveToCopy: 'Save a copy…' }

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
