import { call } from '../app/bridge'
import { useSignal } from '../app/signal'
import { showOutcome } from '../app/feedback'
import { view } from '../app/state'
import { wordDate } from '../ui/dates'

/** Goes in any alert. If the alert is about a campaign that would not open, it offers that campaign's backup. */
export function BackupOffer({ alert }: { alert: string | null | undefined }) {
  const problem = useSignal(view)?.problem
  if (!problem?.backup || problem.message !== alert) return null
  return (
    <button
      type="button"
      className="primary"
      onClick={() => void call('campaign:do', 'restoreLatest').then(showOutcome)}
    >
      Open the latest backup, from {wordDate(problem.backup)}
    </button>
  )
}
